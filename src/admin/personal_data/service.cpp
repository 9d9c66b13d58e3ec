#include "admin/personal_data/service.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "admin/personal_data/export.hpp"
#include "people/accounts/store.hpp"
#include "platform/limits/limiter.hpp"
#include "platform/sql/pool.hpp"

namespace linli::personal_data {
namespace {

std::string allowance_key(UserId user) {
  return fmt::format("limit:exports:{}", user.value);
}

// Once a reply has begun, breaking it off is the only way to refuse.
Task<std::string> next_part(Reports& reports, UserId user, std::shared_ptr<Export> file) {
  auto part = co_await file->read_part(reports, user);
  if (!part) throw Unavailable(part.error().en);
  co_return std::move(*part);
}

}  // namespace

Task<Result<http::Response>> Service::download(UserId user) {
  if (!co_await limits::take(runtime_.redis, allowance_key(user), options_.exports)) {
    co_return refuse("too_many_exports", "导出过于频繁，请一小时后再试",
                     "Too many exports; try again in an hour");
  }
  const auto file = std::make_shared<Export>(modules_);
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
      co_await runtime_.sql.read([&](sql::Connection& db) { return check_free_to_leave(db, user); });
  if (step) step = co_await accounts_.confirm(user, std::move(confirmation));
  if (step) step = co_await settle(user);
  if (step) step = co_await close_account(user);
  co_return step;
}

Result<> Service::check_free_to_leave(sql::Connection& db, UserId user) const {
  for (const auto& may_leave : erasers_.bottom_up(&Erasure::may_leave)) LINLI_TRY(may_leave(db, user));
  return {};
}

Task<Result<>> Service::settle(UserId user) {
  for (const auto& settle_one : erasers_.bottom_up(&Erasure::settle)) {
    if (auto settled = co_await settle_one(user); !settled) co_return settled;
  }
  co_return Result<>();
}

Task<Result<>> Service::close_account(UserId user) {
  for (const auto& prepare : erasers_.bottom_up(&Erasure::before_closing)) co_await prepare(user);
  const auto account = co_await accounts_.standing(user);

  const Leaver leaver{.user = user, .now = runtime_.clock.now()};
  const auto closed = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<> {
    if (!accounts::store::lock(db, user)) return accounts::no_such_user();
    LINLI_TRY(check_free_to_leave(db, user));
    for (const auto& close : erasers_.top_down(&Erasure::on_closing))
      close(db, leaver, leaver.now + options_.phone_hash_lifetime);
    return {};
  });
  if (!closed) co_return closed;

  if (account && account->phone) co_await best_effort(accounts_.forget_phone(*account->phone));
  co_await best_effort(logins_.end_all(user));
  co_await best_effort(people_.invalidate({user}));
  co_return closed;
}

Task<> Service::erase_leavers() {
  const Time due = runtime_.clock.now() - wait_before_erasing;
  const auto leavers = co_await runtime_.sql.read(
      [due](sql::Connection& db) { return accounts::store::leaving_before(db, due); });
  for (const UserId user : leavers) co_await erase(user);
}

Task<> Service::erase(UserId user) {
  // An order can have slipped in, or a prize been won, since they asked.
  if (!co_await settle(user)) co_return;
  for (const auto& is_ready : erasers_.bottom_up(&Erasure::before_erasing)) {
    if (!co_await is_ready(user)) co_return;
  }

  const auto parts = erasers_.top_down(&Erasure::erase_some);
  co_await runtime_.in_batches([&](sql::Connection& db, Time now) {
    return std::ranges::any_of(
        parts, [&](const auto& erase_some) { return erase_some(db, {.user = user, .now = now}); });
  });
  if (runtime_.tasks.stopping()) co_return;

  for (const auto& forget_one : erasers_.top_down(&Erasure::erase_from_redis)) co_await forget_one(user);
  co_await delete_account(user);
}

Task<> Service::delete_account(UserId user) {
  const Leaver leaver{.user = user, .now = runtime_.clock.now()};
  const auto nobody = co_await runtime_.sql.transaction([&](sql::Connection& db) -> std::optional<UserId> {
    if (!accounts::store::remove_leaver(db, user)) return std::nullopt;
    // Each leaver needs an id of their own, since a sale has one unit for each buyer.
    const UserId unused = accounts::store::unused_id(db, leaver.now);
    for (const auto& finish : erasers_.top_down(&Erasure::on_deleting)) finish(db, leaver, unused);
    return unused;
  });
  if (!nobody) co_return;
  for (const auto& follow_up : erasers_.bottom_up(&Erasure::after_deleting)) co_await follow_up(*nobody);
}

Task<> Service::forget(UserId user) {
  return runtime_.redis.unlink({allowance_key(user)});
}

}  // namespace linli::personal_data
