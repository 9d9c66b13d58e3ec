#include "admin/desk/service.hpp"

#include "admin/desk/story.hpp"
#include "trade/orders/store.hpp"

namespace linli::desk {

using orders::Cause;
using orders::Order;

Task<Result<>> Service::undo_use(UserId actor, Correction input, receipts::Receipt<> receipt) {
  return correct(actor, std::move(input), std::move(receipt),
                 [this](sql::Connection& db, const Order& order, const Cause& cause) {
                   return corrections_.undo_use(db, order, cause);
                 });
}

Task<Result<>> Service::refund(UserId actor, RefundOrder input, receipts::Receipt<> receipt) {
  const bool with_uses = input.with_uses.value_or(false);
  return correct(actor, std::move(input), std::move(receipt),
                 [this, with_uses](sql::Connection& db, const Order& order, const Cause& cause) {
                   return corrections_.refund(db, order, with_uses, cause);
                 });
}

Task<Result<>> Service::cancel(UserId actor, Correction input, receipts::Receipt<> receipt) {
  return correct(actor, std::move(input), std::move(receipt),
                 [this](sql::Connection& db, const Order& order, const Cause& cause) {
                   return corrections_.cancel(db, order, cause);
                 });
}

Task<Result<>> Service::extend(UserId actor, ExtendOrder input, receipts::Receipt<> receipt) {
  const Time until = std::chrono::floor<std::chrono::seconds>(input.use_until);
  return correct(actor, std::move(input), std::move(receipt),
                 [this, until](sql::Connection& db, const Order& order, const Cause& cause) {
                   return corrections_.extend(db, order, until, cause, runtime_.zone);
                 });
}

Task<Result<>> Service::correct(UserId actor, Correction input, receipts::Receipt<> receipt, Step step) {
  const auto corrected = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<Order> {
    const auto order = orders::store::lock(db, input.id);
    if (!order) return no_such_order();
    if (input.seen_visits.value_or(order->visits) != order->visits) return orders::order_changed();
    auto after =
        step(db, *order, {.now = runtime_.clock.now(), .actor = actor, .reason = input.reason.value});
    if (after) LINLI_TRY(receipt.keep(db, Result<>()));
    return after;
  });
  if (!corrected) co_return std::unexpected(corrected.error());

  // The background work would do all of this a moment later.
  if (!is_live(corrected->status)) co_await best_effort(orders_.release_unit(*corrected));
  if (corrected->status == orders::Status::refunding) co_await best_effort(sender_.send_due_of(input.id));
  co_await shops_.invalidate(corrected->shop_id);
  co_return Result<>();
}

}  // namespace linli::desk
