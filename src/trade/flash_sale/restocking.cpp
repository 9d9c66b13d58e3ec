#include "trade/flash_sale/restocking.hpp"

#include <set>

#include "core/text.hpp"
#include "trade/flash_sale/keys.hpp"
#include "trade/flash_sale/loader.hpp"
#include "trade/flash_sale/scripts.hpp"
#include "trade/flash_sale/store.hpp"
#include "people/notifications/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::flash_sale {
namespace {

// Returns whether there may be more to tell.
bool alert_some(sql::Connection& db, VoucherId id, Time now) {
  constexpr std::int64_t per_transaction = 500;
  const auto waiting = store::take_alerts(db, id, per_transaction);
  if (waiting.empty()) return false;
  const vouchers::Voucher voucher = vouchers::store::find(db, id).value();
  notifications::store::send(db, waiting,
                             {notifications::Kind::restocked, {voucher.shop_id.value}, voucher.title}, now);
  return true;
}

bool is_worth_an_alert(sql::Connection& db, VoucherId id, Time now) {
  const auto ledger = store::find(db, id);
  return ledger && ledger->stock > 0 && check_on_sale(vouchers::store::find(db, id).value(), now);
}

}  // namespace

Task<> Restocking::give_back(VoucherId voucher, orders::Holder holder) {
  constexpr Millis longest_wait{1000};
  constexpr Millis pause{20};
  const Bucket home = home_of(holder.user_id, voucher, co_await count_buckets(runtime_.sql, voucher));
  for (const auto deadline = Steady::now() + longest_wait; Steady::now() < deadline;
       co_await sleep_for(pause)) {
    const redis::Reply given = co_await runtime_.redis.run(scripts::give_back, keys::of(home),
                                                           redis::Command(holder.user_id, holder.order_id));
    if (given.integer() >= 0) co_return;
  }
  throw Unavailable("the sale is being loaded");
}

Task<Result<>> Restocking::set_alert(UserId user, VoucherId voucher, bool wanted) {
  return runtime_.sql.transaction([=](sql::Connection& db) -> Result<> {
    if (!store::find(db, voucher)) return refusal_for(Verdict::not_found);
    store::set_alert(db, voucher, user, wanted);
    return {};
  });
}

Task<bool> Restocking::has_alert(UserId user, VoucherId voucher) {
  return runtime_.sql.read([=](sql::Connection& db) { return store::has_alert(db, voucher, user); });
}

Task<> Restocking::send_alerts(VoucherId voucher) {
  const Time now = runtime_.clock.now();
  if (!co_await runtime_.sql.read([&](sql::Connection& db) { return is_worth_an_alert(db, voucher, now); }))
    co_return;
  while (
      co_await runtime_.sql.transaction([&](sql::Connection& db) { return alert_some(db, voucher, now); })) {
  }
}

events::Topic Restocking::topic() {
  return {std::string(store::unit_returned), [this](auto events) { return on_units_returned(events); }};
}

Task<> Restocking::on_units_returned(std::span<const std::string> events) {
  std::set<VoucherId> sales;
  for (const std::string& event : events) {
    const auto numbers = split_integers(event);
    sales.insert({numbers.at(0)});
    co_await give_back({numbers.at(0)}, {{numbers.at(1)}, {numbers.at(2)}});
  }
  for (const VoucherId sale : sales) co_await send_alerts(sale);
}

}  // namespace linli::flash_sale
