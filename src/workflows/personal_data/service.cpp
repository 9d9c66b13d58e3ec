#include "workflows/personal_data/service.hpp"

#include <fmt/core.h>

#include "features/accounts/store.hpp"
#include "features/cart/service.hpp"
#include "features/orders/store.hpp"
#include "platform/limits/limiter.hpp"
#include "platform/sql/pool.hpp"
#include "workflows/personal_data/erasure.hpp"
#include "workflows/personal_data/export.hpp"

namespace linli::personal_data {
namespace {

constexpr limits::Rate exports_per_user{10, std::chrono::hours{1}};
// For their last requests to end, and their last likes to be stored.
constexpr Millis wait_before_erasure{2000};

}  // namespace

Task<Result<http::Response>> Service::download(UserId user) {
  if (!co_await limits::take(runtime_.redis, fmt::format("limit:exports:{}", user.value), exports_per_user)) {
    co_return refuse("too_many_exports", "导出过于频繁，请一小时后再试",
                     "Too many exports; try again in an hour");
  }
  co_return http::Response{
      .headers = "Content-Disposition: attachment; filename=\"my-data.json\"\r\nCache-Control: no-store\r\n",
      .body = co_await runtime_.sql.read([user](sql::Connection& db) { return export_of(db, user); })};
}

Task<Result<>> Service::leave(UserId user, accounts::Confirmation confirmation) {
  Result<> step =
      co_await runtime_.sql.read([user](sql::Connection& db) { return check_free_to_leave(db, user); });
  if (step) step = co_await accounts_.confirm(user, std::move(confirmation));
  if (!step) co_return step;
  if (!co_await settle_orders(user)) {
    co_return refuse("refund_under_way", "未使用的订单已取消或申请退款，请在退款到账后再注销",
                     "Your open orders are cancelled or being refunded; try again when the money is back");
  }
  step = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return begin_erasure(db, user, runtime_.clock.now()); });
  if (!step) co_return step;
  co_await best_effort(logins_.end_all(user));
  co_await best_effort(people_.invalidate({user.value}));
  co_return step;
}

Task<bool> Service::settle_orders(UserId user) {
  const auto read_open = [user](sql::Connection& db) { return orders::store::open_of(db, user); };
  for (const flash_sale::Ticket& ticket : co_await sales_.queued_for(user))
    co_await trade_.cancel(user, ticket.order);
  for (const orders::Order& order : co_await runtime_.sql.read(read_open)) {
    if (order.status == orders::Status::paid) {
      co_await trade_.refund(user, order.id);
    } else if (order.status != orders::Status::refunding) {
      co_await trade_.cancel(user, order.id);
    }
  }
  co_return (co_await sales_.queued_for(user)).empty() && (co_await runtime_.sql.read(read_open)).empty();
}

Task<> Service::erase_leavers() {
  const Time due = runtime_.clock.now() - wait_before_erasure;
  for (const UserId user : co_await runtime_.sql.read(
           [due](sql::Connection& db) { return accounts::store::leaving_before(db, due); })) {
    co_await erase(user);
  }
}

Task<> Service::erase(UserId user) {
  // An order can have slipped in, or a prize been won, since they asked.
  if (!co_await settle_orders(user)) co_return;
  // A like of theirs that is still queued would come back.
  const auto oldest_like = (co_await likes_.backlog()).oldest;
  if (oldest_like && *oldest_like < std::chrono::system_clock::now() - wait_before_erasure) co_return;
  while (co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return erase_some(db, user, runtime_.clock.now()); })) {
    if (runtime_.tasks.stopping()) co_return;
  }
  co_await logins_.end_all(user);
  co_await cart::Service(runtime_.redis).clear(user);
  const auto held = co_await runtime_.sql.transaction([&](sql::Connection& db) {
    return orders::store::open_of(db, user).empty() ? finish_erasure(db, user, runtime_.clock.now())
                                                    : std::vector<VoucherId>();
  });
  for (const vouchers::Voucher& sale : co_await sales_.current()) {
    if (std::ranges::count(held, sale.id) > 0) co_await sales_.repair(sale.id);
  }
}

}  // namespace linli::personal_data
