#include "trade/orders/steps.hpp"

#include "trade/flash_sale/store.hpp"
#include "people/notifications/store.hpp"
#include "trade/payments/store.hpp"
#include "shops/shops/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::trade {
namespace {

using notifications::Kind;
using orders::Event;
using orders::Order;
using orders::Status;

// How long an overdue order waits for the provider's word, in case it was paid and the notice lost.
constexpr Millis wait_for_last_query = std::chrono::minutes{1};

Kind notice_of(const orders::Change& change) {
  if (change.event == Event::expire) return Kind::order_expired;
  if (change.to == Status::paid) return Kind::order_paid;
  if (change.to == Status::used) return Kind::order_used;
  if (change.to == Status::cancelled) return Kind::order_cancelled;
  return change.to == Status::refunding ? Kind::order_refunding : Kind::order_refunded;
}

void tell_buyer(sql::Connection& db, const Order& order, Kind kind, Time now) {
  const std::string title = vouchers::store::terms_at(db, order.bought()).title;
  notifications::store::send(db, {order.user_id}, {kind, {order.id.value}, title}, now);
}

bool payment_is(sql::Connection& db, OrderId id, payments::State state) {
  const auto payment = payments::store::find(db, id);
  return payment && payment->state == state;
}

}  // namespace

Order advance(sql::Connection& db, Order order, Event event, const Cause& cause) {
  const orders::Change change{event,       order.status,     after(order.status, event).value(),
                              cause.actor, cause.request_id, cause.now};
  order.status = change.to;
  order.due_at =
      change.to == Status::paid ? vouchers::store::terms_at(db, order.bought()).use_until : std::nullopt;
  orders::store::apply(db, order, change);

  if (order.is_flash && !is_live(change.to)) flash_sale::store::return_unit(db, order);
  if (change.to == Status::used) shops::store::count_sale(db, order.shop_id);
  if (change.to == Status::refunding)
    payments::store::set_state(db, order.id, payments::State::refunding, cause.now);
  if (event == Event::cancel && payment_is(db, order.id, payments::State::open)) {
    payments::store::set_state(db, order.id, payments::State::open,
                               cause.now);  // Brings its closing forward.
  }
  tell_buyer(db, order, notice_of(change), cause.now);
  return order;
}

void take_money(sql::Connection& db, OrderId id, Time now) {
  const Order order = orders::store::lock(db, id).value();
  const payments::State state = payments::store::find(db, id).value().state;
  if (state != payments::State::open && state != payments::State::closed) return;
  if (order.status == Status::unpaid) {
    payments::store::set_state(db, id, payments::State::paid, now);
    advance(db, order, Event::pay, {now});
  } else {
    // The order stays cancelled: its unit may be another's by now.
    payments::store::set_state(db, id, payments::State::refunding, now);
    tell_buyer(db, order, Kind::late_payment, now);
  }
}

std::optional<Order> finish_refund(sql::Connection& db, OrderId id, const Cause& cause) {
  const Order order = orders::store::lock(db, id).value();
  if (payment_is(db, id, payments::State::refunding)) {
    payments::store::set_state(db, id, payments::State::refunded, cause.now);
  }
  if (order.status != Status::refunding) return std::nullopt;
  return advance(db, order, Event::repay, cause);
}

std::optional<Order> note_unpaid(sql::Connection& db, OrderId id, bool for_good, Time now) {
  const Order order = orders::store::lock(db, id).value();
  if (for_good && payment_is(db, id, payments::State::open)) {
    payments::store::set_state(db, id, payments::State::closed, now);
  }
  if (order.status != Status::unpaid || !order.is_overdue(now)) return std::nullopt;
  return advance(db, order, Event::expire, {now});
}

bool expire_some(sql::Connection& db, Time now) {
  constexpr std::int64_t per_transaction = 100;
  auto overdue = orders::store::lock_some_overdue(db, now, per_transaction);
  std::erase_if(overdue, [&](const Order& order) {
    return !order.is_overdue(now - wait_for_last_query) && payment_is(db, order.id, payments::State::open);
  });
  std::ranges::sort(overdue, {}, &Order::voucher_id);  // The order in which everyone locks sales.
  for (const Order& order : overdue) advance(db, order, Event::expire, {now});
  return !overdue.empty();
}

std::unexpected<Refusal> refusal_in(Status status) {
  switch (status) {
    case Status::queued:
      return refuse("order_queued", "订单还在排队，请稍后再试",
                    "The order is still queued; try again shortly");
    case Status::unpaid:
      return refuse("order_unpaid", "订单尚未付款", "The order has not been paid");
    case Status::reserved:
      return refuse("order_reserved", "该订单到店付款", "This order is paid for at the shop");
    case Status::paid:
      return refuse("order_paid", "订单已付款，可申请退款", "The order has been paid; it can be refunded");
    case Status::used:
      return refuse("order_used", "该券已使用", "The voucher has been used");
    case Status::cancelled:
      return refuse("order_cancelled", "订单已取消", "The order has been cancelled");
    case Status::refunding:
    case Status::refunded:
      return refuse("order_refunded", "订单已申请退款", "The order has been returned for a refund");
    case Status::failed:
      break;
  }
  return refuse("order_failed", "该订单未能成功", "The order failed");
}

}  // namespace linli::trade
