#include "workflows/demo/demo.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "features/accounts/store.hpp"
#include "platform/lock/lock.hpp"
#include "workflows/demo/accounts.hpp"

namespace linli::demo {
namespace {

using namespace std::chrono_literals;

struct DemoShop {
  std::string_view name;
  std::int64_t type;
  std::string_view address;
  std::int64_t price_yuan;
  std::string_view hours;
};

constexpr std::array demo_shops{
    DemoShop{"桂花巷小馆", 1, "桂花巷 8 号", 68, "10:30-21:30"},
    DemoShop{"三更半夜烧烤", 1, "望桥路 117 号", 85, "17:00-03:00"},
    DemoShop{"阿婆的馄饨摊", 1, "青石弄 2 号", 18, "06:30-13:30,16:30-20:00"},
    DemoShop{"跑调也快乐 KTV", 2, "望桥路 60 号 3 楼", 75, "12:00-02:00"},
    DemoShop{"一剪春风理发", 3, "柳荫街 33 号", 98, "10:00-21:00"},
    DemoShop{"再来一组健身房", 4, "运河东岸 5 号", 120, "07:00-23:00"},
    DemoShop{"歇歇脚足道", 5, "柳荫街 71 号", 139, "11:00-01:00"},
    DemoShop{"云水间 SPA", 6, "运河东岸 19 号", 268, "10:00-22:00"},
    DemoShop{"小恐龙探险岛", 7, "邻里广场 2 楼", 88, "09:30-20:30"},
    DemoShop{"桥洞小酒馆", 8, "望桥路 1 号", 110, "19:00-02:00"},
    DemoShop{"屋顶有星星轰趴馆", 9, "青石弄 40 号顶楼", 150, "00:00-24:00"},
    DemoShop{"指尖糖果美甲", 10, "邻里广场 1 楼", 128, "10:00-21:30"},
};

bool has_mark(sql::Connection& db) {
  return db.query_one<bool>("SELECT 1 FROM site_fact WHERE name = 'demo'").has_value();
}

void insert_shop(sql::Connection& db, std::int64_t number, Time now) {
  const DemoShop& shop = demo_shops.at(number - 1);
  shops::store::insert(db, {.id = {number},
                            .name = std::string(shop.name),
                            .type_id = {shop.type},
                            .area = "邻里街区",
                            .address = std::string(shop.address),
                            // Scattered within a kilometre of where the stock pages take the user to be.
                            .x = static_cast<double>(120'144 + number * 5 % 13) / 1000,
                            .y = static_cast<double>(30'329 + number * 7 % 11) / 1000,
                            .avg_price = shop.price_yuan,
                            .score = 41 + number * 4 % 9,
                            .open_hours = std::string(shop.hours),
                            .create_time = now,
                            .update_time = now});
  vouchers::store::insert(db, {.shop_id = {number},
                               .title = "50 元代金券",
                               .sub_title = "营业时间内通用",
                               .rules = "每次限用一张\n不找零",
                               .pay_value = {4500},
                               .actual_value = {5000},
                               .create_time = now})
      .value();
}

void fill(sql::Connection& db, Time now) {
  // Of two processes that start together, the second waits here and then finds the mark.
  if (db.execute("INSERT IGNORE INTO site_fact (name) VALUES ('demo')").matched_rows == 0) return;
  if (accounts::store::any(db) || shops::store::any(db)) {
    throw SetupError(
        "--demo lets anyone log in as anyone, so it refuses a database that it did not fill; "
        "drop --demo, or give it a folder of its own with --data");
  }
  accounts::store::make_admin(
      db, accounts::store::insert(
              db, {.phone = std::string(admin_phone), .nick_name = "街区管理员", .created_at = now}));
  for (std::int64_t number = 1; number <= std::ssize(demo_shops); ++number) insert_shop(db, number, now);
}

Task<> publish_sale(flash_sale::Service& sales, ShopId shop, Time begin, Millis length) {
  flash_sale::NewSale sale{.stock = {100}, .begin_time = begin, .end_time = begin + length};
  sale.shop_id = shop;
  sale.title = {"100 元代金券"};
  sale.sub_title = {"限时秒杀，每人一张"};
  sale.pay_value = {6600};
  sale.actual_value = {10'000};
  co_await sales.publish(std::move(sale));
}

}  // namespace

Task<bool> is_demo(sql::Pool& sql) {
  return sql.read(has_mark);
}

Task<> seed(Runtime runtime) {
  return runtime.sql.transaction([now = runtime.clock.now()](sql::Connection& db) { fill(db, now); });
}

Task<> keep_sales_running(Runtime runtime, flash_sale::Service& sales) {
  lock::Lock turn(runtime.redis, runtime.tasks, "{demo}:lock");
  if (!co_await turn.acquire(Millis{0})) co_return;

  // Looking a little ahead leaves no gap between one run and the next.
  const Time now = runtime.clock.now();
  const Time soon = now + 1min;
  std::vector<VoucherId> open;
  bool one_is_coming = false;
  for (const vouchers::Voucher& voucher : co_await sales.current()) {
    if (flash_sale::closing_time(voucher) <= soon) continue;
    if (voucher.begin_time <= now && voucher.shop_id == ShopId{1}) open.push_back(voucher.id);
    one_is_coming = one_is_coming || (voucher.begin_time > soon && voucher.begin_time <= now + 1h);
  }
  const auto stock = co_await sales.stock_of(std::move(open));
  if (std::ranges::none_of(stock, [](const auto& sale) { return sale.second > 0; })) {
    co_await publish_sale(sales, {1}, now, 24h);
  }
  if (!one_is_coming) {
    const ShopId shop{2 + static_cast<std::int64_t>(random_below(demo_shops.size() - 1))};
    co_await publish_sale(sales, shop, std::chrono::floor<std::chrono::minutes>(now + 15min), 30min);
  }
  co_await turn.release();
}

}  // namespace linli::demo
