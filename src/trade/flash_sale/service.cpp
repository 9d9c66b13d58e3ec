#include "trade/flash_sale/service.hpp"

#include "core/text.hpp"
#include "trade/flash_sale/snapshot.hpp"
#include "trade/flash_sale/keys.hpp"

namespace linli::flash_sale {
namespace {

using redis::Command;

}  // namespace

Service::Service(Runtime runtime, shops::Service& shops, vouchers::Service& vouchers,
                 ids::Generator& order_ids)
    : runtime_(runtime),
      shops_(shops),
      vouchers_(vouchers),
      bookkeeper_(runtime),
      loader_(runtime, bookkeeper_),
      auditor_(runtime, bookkeeper_),
      box_office_(runtime, vouchers, bookkeeper_, loader_, order_ids),
      consumer_(runtime.redis, runtime.sql, bookkeeper_.topic(),
                events::streams_of(keys::partitions, keys::log), runtime.broker),
      sweep_(runtime.redis, runtime.tasks, keys::sweep_lock,
             events::streams_of(keys::partitions, keys::swept)) {}

Task<> Service::give_back(orders::Order order) {
  if (!order.is_flash) co_return;
  co_await best_effort(restocking_.give_back(order.voucher_id, {order.user_id, order.id}));
  box_office_.take_down_sign(order.voucher_id);
}

Task<> Service::screen_sales_won_by(UserId user) {
  const auto won = co_await runtime_.sql.transaction(
      [user](sql::Connection& db) { return store::mark_for_screening(db, user); });
  if (won.empty()) co_return;
  for (const vouchers::Voucher& sale : co_await current()) {
    if (std::ranges::count(won, sale.id) > 0) co_await repair(sale.id);
  }
}

Task<std::map<VoucherId, Stock>> Service::stock_of(std::vector<VoucherId> vouchers) {
  std::map<VoucherId, Stock> stock;
  co_await best_effort(read_live_stock(vouchers, stock));
  std::vector<VoucherId> missing = vouchers;
  std::erase_if(missing, [&](VoucherId voucher) { return stock.contains(voucher); });
  if (missing.empty()) co_return stock;
  const auto stored = co_await runtime_.caches.loads().read(
      [&](sql::Connection& db) { return store::stock_of(db, missing); });
  for (const Stock& sale : stored) stock[sale.voucher] = sale;
  co_return stock;
}

Task<> Service::read_live_stock(const std::vector<VoucherId>& vouchers, std::map<VoucherId, Stock>& stock) {
  const auto live = co_await runtime_.redis.pipeline(list_of(vouchers, [](VoucherId voucher) {
    return Command("HMGET", keys::sale({voucher}), "stock", "total", "buckets");
  }));
  for (std::size_t i = 0; i < vouchers.size(); ++i) {
    if (live[i][2].nil()) continue;
    Stock sale{vouchers[i], live[i][0].integer(), live[i][1].integer()};
    if (const std::int64_t buckets = live[i][2].integer(); buckets > 1) {
      const auto all = co_await Snapshot::take(runtime_.redis, sale.voucher, buckets);
      if (!all) continue;
      sale.left = all->unsold();
    }
    stock[sale.voucher] = sale;
  }
}

Task<std::vector<vouchers::Voucher>> Service::current() {
  return runtime_.sql.read([since = runtime_.clock.now() - kept_after_end](sql::Connection& db) {
    return vouchers::store::flash_ending_after(db, since);
  });
}

Task<Finding> Service::audit(const vouchers::Voucher& voucher, Auditor::Depth depth) {
  return auditor_.compare(voucher, depth);
}

std::vector<events::Topic> Service::topics() {
  return {{std::string(store::sale_changed), [this](auto events) { return on_changed(events); }},
          restocking_.topic(),
          bookkeeper_.topic()};
}

Task<> Service::on_changed(std::span<const std::string> events) {
  for (const std::int64_t voucher : parse_each(events)) {
    co_await prepare({voucher});
    co_await restocking_.send_alerts({voucher});
  }
}

Task<> Service::prepare(VoucherId voucher) {
  const auto terms = co_await runtime_.sql.read(
      [voucher](sql::Connection& db) { return vouchers::store::find(db, voucher); });
  if (!terms) co_return;
  co_await loader_.catch_up(*terms);
  if (runtime_.clock.now() < closing_time(*terms)) co_await warm(terms->shop_id);
}

Task<> Service::warm(ShopId shop) {
  co_await shops_.read(shop);
  co_await vouchers_.listed_at(shop);
}

Task<> Service::warm_shops_with_sales() {
  for (const vouchers::Voucher& voucher : co_await current()) {
    if (runtime_.tasks.stopping()) break;
    if (runtime_.clock.now() < closing_time(voucher)) co_await warm(voucher.shop_id);
  }
}

}  // namespace linli::flash_sale
