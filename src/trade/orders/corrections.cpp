#include "trade/orders/corrections.hpp"

#include <fmt/format.h>
#include "common/audit_trail/store.hpp"
#include "people/accounts/store.hpp"
#include "people/notifications/store.hpp"
#include "shops/merchants/staff.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::orders {
namespace {

audit_trail::Action action_of(Event event) {
  if (event == Event::cancel) return audit_trail::Action::order_cancelled;
  if (event == Event::extend) return audit_trail::Action::order_extended;
  const bool is_refund = event == Event::refund || event == Event::reverse;
  return is_refund ? audit_trail::Action::order_refunded : audit_trail::Action::use_undone;
}

// A shop knows of its own cashier's correction, but not of support's.
void tell_shop(sql::Connection& db, const Order& order, Event event, const Cause& cause) {
  const bool takes_use_back = event == Event::undo || event == Event::uncollect || event == Event::reverse;
  if (!takes_use_back || !cause.reason) return;
  const bool has_cash = event == Event::uncollect && order.pay_value > Money{0};
  notifications::store::send(
      db, staff::owners_of(db, order.shop_id),
      {.kind = has_cash ? notifications::Kind::counter_use_undone : notifications::Kind::use_corrected,
       .subject_id = {order.shop_id.value},
       .detail = fmt::format("¥{} · {}", format_yuan(order.pay_value),
                             vouchers::store::terms_at(db, order.bought()).title)},
      cause.now);
}

Result<> check_has_uses(const Order& order) {
  if (order.visits > 0) return {};
  if (order.status != Status::used)
    return refuse("order_not_used", "该订单没有可撤销的核销", "The order has no use to take back");
  return refuse("order_imported", "该订单是导入前核销的，无法更正",
                "It was used before it was imported, and cannot be corrected");
}

}  // namespace

Result<Order> Corrections::undo_use(sql::Connection& db, const Order& order, const Cause& cause) const {
  LINLI_TRY(check_has_uses(order));
  if (accounts::store::find_all(db, {order.user_id.value}).empty())
    return refuse("buyer_gone", "买家已注销账号，只能退款",
                  "Its buyer has deleted their account, so it can only be refunded");
  const bool took_the_price = order.paid_at_counter && order.visits == 1;
  auto undone = apply(db, order, took_the_price ? Event::uncollect : Event::undo, cause);
  // The shop may have closed since.
  if (undone) steps_.wind_up_some(db, undone->shop_id, cause.now);
  return undone;
}

Result<Order> Corrections::refund(sql::Connection& db, const Order& order, bool with_uses,
                                  const Cause& cause) const {
  if (order.status == Status::refunding || order.status == Status::refunded) {
    if (with_uses && order.visits > 0) return refusal_in(order.status);
    return order;
  }
  if (order.status == Status::used) LINLI_TRY(check_has_uses(order));
  const bool reverses = order.status == Status::used || (with_uses && order.visits > 0);
  return apply(db, order, reverses ? Event::reverse : Event::refund, cause);
}

Result<Order> Corrections::cancel(sql::Connection& db, const Order& order, const Cause& cause) const {
  if (order.status == Status::cancelled) return order;
  return apply(db, order, Event::cancel, cause);
}

Result<Order> Corrections::extend(sql::Connection& db, Order order, Time until, const Cause& cause,
                                  const Zone& zone) const {
  if (!after(order.status, Event::extend)) return refusal_in(order.status);
  if (until <= cause.now) return refuse_field("useUntil", "必须晚于现在", "must be in the future");
  if (order.refundable_until && until > order.refundable_until) {
    const std::string last = zone.format_to_minute(order.refundable_until.value());
    return refuse_field("useUntil", "不能晚于 " + last + "，之后支付渠道不再退款",
                        "must not be after " + last + ", when its provider stops refunding");
  }
  const vouchers::Terms terms = vouchers::store::terms_at(db, order.bought());
  const auto end = usable_until(order, terms);
  const bool is_held_longer = order.status == Status::reserved && order.due_at && order.due_at < until;
  if (put_off_end(order, terms, until) || is_held_longer) {
    if (is_held_longer) order.due_at = until;
    return apply(db, order, Event::extend, cause);
  }
  if (end == until || order.due_at == until) return order;
  return refuse_field("useUntil", "只能延长：该订单本就可以用到那之后",
                      "can only put its end off, and it lasts longer as it is");
}

Result<Order> Corrections::apply(sql::Connection& db, const Order& order, Event event,
                                 const Cause& cause) const {
  if (!after(order.status, event)) return refusal_in(order.status);
  audit_trail::record(db,
                      {.actor = cause.actor,
                       .action = action_of(event),
                       .shop = order.shop_id,
                       .subject = order.id.value,
                       .detail = cause.reason.value_or(""),
                       .quoted = order.user_id},
                      cause.now);
  tell_shop(db, order, event, cause);
  return steps_.advance(db, order, event, cause);
}

std::unexpected<Refusal> order_changed() {
  return refuse("order_changed", "该订单刚有变动，请重新查看",
                "The order has just changed; look at it again");
}

}  // namespace linli::orders
