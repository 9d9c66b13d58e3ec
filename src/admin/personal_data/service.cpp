#include "admin/personal_data/service.hpp"

#include <fmt/core.h>

#include "people/accounts/store.hpp"
#include "trade/checkout/carts.hpp"
#include "social/lotteries/store.hpp"
#include "trade/orders/store.hpp"
#include "platform/limits/limiter.hpp"
#include "platform/sql/pool.hpp"
#include "admin/personal_data/erasure.hpp"
#include "admin/personal_data/export.hpp"
#include "admin/personal_data/redis_traces.hpp"

namespace linli::personal_data {
namespace {

// For their last requests to end, and their last likes to be stored.
constexpr Millis wait_before_erasure{2000};

// Once a reply has begun, breaking it off is the only way to refuse.
Task<std::string> next_part(Reports& reports, UserId user, std::shared_ptr<Export> file) {
  auto part = co_await file->read_part(reports, user);
  if (!part) throw Unavailable(part.error().en);
  co_return std::move(*part);
}

}  // namespace

Task<Result<http::Response>> Service::download(UserId user) {
  if (!co_await limits::take(runtime_.redis, fmt::format("limit:exports:{}", user.value), options_.exports)) {
    co_return refuse("too_many_exports", "导出过于频繁，请一小时后再试",
                     "Too many exports; try again in an hour");
  }
  const auto file = std::make_shared<Export>();
  auto first_part = co_await file->read_part(runtime_.reports, user);
  if (!first_part) co_return std::unexpected(first_part.error());
  http::Response response{
      .headers = "Content-Disposition: attachment; filename=\"my-data.json\"\r\nCache-Control: no-store\r\n",
      .body = std::move(*first_part)};
  if (!file->is_done())
    response.rest_of_body = [&reports = runtime_.reports, user, file] {
      return next_part(reports, user, file);
    };
  co_return response;
}

Task<Result<>> Service::leave(UserId user, accounts::Confirmation confirmation) {
  Result<> step =
      co_await runtime_.sql.read([user](sql::Connection& db) { return check_free_to_leave(db, user); });
  if (step) step = co_await keepers_.accounts.confirm(user, std::move(confirmation));
  if (!step) co_return step;
  if (!co_await settle_orders(user)) {
    co_return refuse("refund_under_way", "未使用的订单已取消或申请退款，请在退款到账后再注销",
                     "Your open orders are cancelled or being refunded; try again when the money is back");
  }
  // Before the phone is free, or a new account could be quicker.
  co_await keepers_.sales.screen_sales_won_by(user);
  const auto account = co_await keepers_.accounts.standing(user);
  const Time now = runtime_.clock.now();
  step = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return begin_erasure(db, user, now, now + options_.phone_hash_lifetime); });
  if (!step) co_return step;
  if (account && account->phone) co_await best_effort(keepers_.accounts.forget_phone(*account->phone));
  co_await best_effort(keepers_.logins.end_all(user));
  co_await best_effort(keepers_.people.invalidate({user.value}));
  co_return step;
}

Task<bool> Service::settle_orders(UserId user) {
  const auto read_open = [user](sql::Connection& db) { return orders::store::open_of(db, user); };
  for (const flash_sale::Ticket& ticket : co_await keepers_.sales.queued_for(user))
    co_await keepers_.trade.cancel(user, ticket.order);
  for (const orders::Order& order : co_await runtime_.sql.read(read_open)) {
    if (order.status == orders::Status::paid) {
      co_await keepers_.trade.refund(user, order.id);
    } else if (order.status != orders::Status::refunding) {
      co_await keepers_.trade.cancel(user, order.id);
    }
  }
  co_return (co_await keepers_.sales.queued_for(user)).empty() &&
      (co_await runtime_.sql.read(read_open)).empty();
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
  const auto oldest_like = (co_await keepers_.likes.backlog()).oldest;
  if (oldest_like && *oldest_like < std::chrono::system_clock::now() - wait_before_erasure) co_return;
  const auto lotteries = co_await runtime_.sql.read(
      [user](sql::Connection& db) { return lotteries::store::undrawn_entered_by(db, user); });
  co_await drop_drums(runtime_.redis, lotteries);
  while (co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return erase_some(db, user, runtime_.clock.now()); })) {
    if (runtime_.tasks.stopping()) co_return;
  }
  co_await erase_from_redis(user);
  const auto held = co_await runtime_.sql.transaction([&](sql::Connection& db) {
    return orders::store::open_of(db, user).empty() ? finish_erasure(db, user, runtime_.clock.now())
                                                    : std::vector<VoucherId>();
  });
  for (const vouchers::Voucher& sale : co_await keepers_.sales.current()) {
    if (std::ranges::count(held, sale.id) > 0) co_await keepers_.sales.repair(sale.id);
  }
}

Task<> Service::erase_from_redis(UserId user) {
  co_await keepers_.logins.end_all(user);
  co_await cart::Service(runtime_.redis).clear(user);
  co_await keepers_.hot_terms.forget(user);
  co_await keepers_.trending.forget(user);
  co_await drop_keys_of(runtime_, user);
}

}  // namespace linli::personal_data
