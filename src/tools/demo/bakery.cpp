#include "tools/demo/bakery.hpp"

#include "shops/merchants/ownership.hpp"
#include "shops/merchants/store.hpp"
#include "shops/shops/store.hpp"
#include "social/reviews/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/plain_stock.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::demo {
namespace {

constexpr ShopId bakery{7};
constexpr UserId baker{14};

struct Storefront {
  const char* name;
  const char* area;
  const char* address;
  shops::Point place;
  const char* hours;
};

constexpr std::array storefronts{
    Storefront{"云朵慢烘焙(桂花里店)",
               "桂花里",
               "桂花巷102号",
               {120.153204, 30.334871},
               "周一至周五 07:00-20:00 周六,周日 08:00-21:30"},
    Storefront{"云朵慢烘焙(望月桥店)",
               "望月桥",
               "望月街38号",
               {120.161827, 30.320412},
               "上午8:00-晚上8:00 周二休息"},
};

std::vector<ShopId> open_branches(sql::Connection& db) {
  const shops::Shop first = shops::store::find(db, bakery).value();
  std::vector branches{bakery};
  for (const Storefront& front : storefronts) {
    shops::Shop shop = first;
    shop.id = {};
    shop.name = front.name;
    shop.area = front.area;
    shop.address = front.address;
    std::tie(shop.x, shop.y) = std::tie(front.place.longitude, front.place.latitude);
    shop.open_hours = front.hours;
    shop.sold /= 7;
    shop.comments /= 11;
    branches.push_back(shops::store::insert(db, shop));
  }
  for (const ShopId branch : branches) merchants::hand_over(db, branch, baker);
  return branches;
}

vouchers::Voucher set_meal() {
  vouchers::Voucher meal{.title = "工作日双人下午茶",
                         .sub_title = "两杯咖啡，三份点心",
                         .rules = "仅限堂食",
                         .pay_value = {6800},
                         .actual_value = {10600},
                         .is_limited = true};
  meal.items = {{"拿铁", 2, {2400}}, {"提拉米苏", 1, {3000}}, {"原味可颂", 2, {1400}}};
  meal.use_hours = "周一至周五 14:00-17:30";
  meal.valid_days = 30;
  return meal;
}

vouchers::Voucher breakfast_card() {
  vouchers::Voucher card{
      .title = "早餐十次卡", .sub_title = "三家门店通用", .pay_value = {19900}, .actual_value = {32000}};
  card.items = {{"原味可颂", 1, {1400}}, {"美式咖啡", 1, {1800}}};
  card.uses = 10;
  card.valid_days = 90;
  return card;
}

vouchers::Voucher publish(sql::Connection& db, vouchers::Voucher deal, const std::vector<ShopId>& branches,
                          Time now) {
  deal.shop_id = bakery;
  deal.shop_ids = branches;
  deal.images = shops::store::find(db, bakery).value().images;
  deal.create_time = now;
  deal.id = vouchers::store::insert(db, deal).value();
  return deal;
}

// Someone has bought it, used it at the second branch, and says how it was.
void insert_regular(sql::Connection& db, const orders::Steps& steps, const vouchers::Voucher& deal,
                    UserId buyer, const char* opinion, Time now) {
  const Time bought = now - std::chrono::days{deal.id.value % 5 + 3};
  const ShopId branch = deal.branches().at(1);
  const orders::Order order = orders::OrderForm{terms_of(deal)}.fill_as(
      orders::Status::unpaid, {(epoch_ms(bought) * 1000) + 999}, buyer, bought);
  orders::store::try_insert(db, {order});
  steps.use(db, steps.advance(db, order, orders::Event::pay, {bought}),
            {.now = bought + std::chrono::hours{20}, .actor = baker, .branch = branch});
  const Time written = bought + std::chrono::days{1};
  reviews::store::put(db, shops::store::lock(db, branch).value(),
                      {.shop_id = branch,
                       .user_id = buyer,
                       .stars = 5,
                       .text = opinion,
                       .create_time = written,
                       .update_time = written});
}

}  // namespace

void insert_bakery(sql::Connection& db, const orders::Steps& steps, Time now) {
  const std::vector<ShopId> branches = open_branches(db);
  // No region has the code 000000, so no real business has this one.
  merchants::store::set_licence(
      db, merchants::store::owned_by(db, baker).front(),
      {.legal_name = "云朵慢烘焙食品有限公司（演示）",
       .credit_code = "91000000MA0000000N",
       .licence_image = "/app/demo/front-5-wide_croissant_baguette-bread_bagel.svg"},
      now);

  const vouchers::Voucher meal = publish(db, set_meal(), branches, now);
  vouchers::plain_stock::set_left(db, meal.id, 200);
  insert_regular(db, steps, meal, {9}, "提拉米苏不腻，两个人吃刚好。", now);
  insert_regular(db, steps, publish(db, breakfast_card(), branches, now), {10},
                 "上班路上顺手拿一份，三家店都能用，很方便。", now);
}

}  // namespace linli::demo
