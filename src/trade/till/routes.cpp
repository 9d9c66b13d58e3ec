#include "platform/http/routes.hpp"
#include "common/module/access.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/store.hpp"
#include "trade/orders/uses.hpp"
#include "trade/till/module.hpp"

namespace linli::till {
namespace {

struct Undo {
  std::int64_t use_id = 0;
};
BOOST_DESCRIBE_STRUCT(Undo, (), (use_id))

struct ShiftQuery : http::PagesOf<ShopId> {
  std::optional<Time> since;  // Today's start, unless it is given.
  std::optional<bool> mine;
};
BOOST_DESCRIBE_STRUCT(ShiftQuery, (http::PagesOf<ShopId>), (since, mine))

Result<orders::uses::Shift> shift_of(sql::Connection& db, const Runtime& runtime, UserId cashier,
                                     const ShiftQuery& query) {
  // The books beyond that are the owner's.
  constexpr std::chrono::hours longest_shift{48};
  const ShopId shop = shops::store::present_id(db, query.id);
  LINLI_TRY(staff::require(db, cashier, shop, staff::Role::cashier));
  const Time now = runtime.clock.now();
  const Time since = query.since.value_or(runtime.zone.start_of(runtime.zone.day_of(now)));
  if (since < now - longest_shift)
    return refuse_field("since", "必须在最近 48 小时之内", "must be within the last 48 hours");
  return orders::uses::at(
      db,
      {.branch = shop, .since = since, .cashier = query.mine == true ? std::optional(cashier) : std::nullopt},
      cashier, now, runtime.page(query, 20));
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Service& till) {
  using http::Caller;
  routes.add(
      {"GET", "/redeem/{code}", Access::staff, "The order behind a code, or why it cannot be redeemed"},
      [&](const Caller& caller, const Scan& in) { return till.look_up(*caller.user, in); });
  routes.add(
      {"POST", "/redeem", Access::staff, "Redeem a code; a repeat with the same requestId succeeds again"},
      [&](const Caller& caller, const Redemption& in) { return till.redeem(*caller.user, in); });
  routes.add({"POST", "/redeem/undo", Access::staff, "Take back a use that I made in the last ten minutes"},
             [&](const Caller& caller, const Undo& in) { return till.undo(*caller.user, in.use_id); });
  routes.add({"GET", "/shop/{id}/redemptions", Access::staff,
              "What has been redeemed at my shop in this shift, newest first"},
             [&](const Caller& caller, const ShiftQuery& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return shift_of(db, runtime, *caller.user, in);
               });
             });
}

}  // namespace linli::till
