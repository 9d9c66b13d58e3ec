#include "trade/flash_sale/restocking.hpp"

#include <set>

#include "core/text.hpp"
#include "people/notifications/store.hpp"
#include "trade/flash_sale/loader.hpp"
#include "trade/flash_sale/store.hpp"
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
  const auto row = store::find(db, id);
  return row && row->stock > 0 && check_on_sale(vouchers::store::find(db, id).value(), now);
}

}  // namespace

Task<> Restocking::put_on_sale(store::UnitReturned unit) {
  constexpr Millis longest_wait{1000};
  constexpr Millis pause{20};
  const Bucket home = home_of(unit.buyer, unit.voucher, co_await count_buckets(runtime_.sql, unit.voucher));
  for (const auto deadline = Steady::now() + longest_wait; Steady::now() < deadline;
       co_await sleep_for(pause)) {
    const GivenBack given =
        co_await give_back(runtime_.redis, home, {.user_id = unit.buyer, .order_id = unit.order});
    if (given != GivenBack::sale_is_loading) co_return;
  }
  throw Unavailable("the sale is being loaded");
}

Task<> Restocking::on_units_returned(std::vector<store::UnitReturned> units) {
  std::set<VoucherId> sales;
  for (const store::UnitReturned& unit : units) {
    sales.insert(unit.voucher);
    co_await put_on_sale(unit);
  }
  for (const VoucherId sale : sales) co_await send_alerts(sale);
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

}  // namespace linli::flash_sale
