#include "trade/payments/refunds.hpp"

#include "common/audit_trail/store.hpp"
#include "people/accounts/store.hpp"
#include "shops/merchants/staff.hpp"
#include "trade/orders/store.hpp"
#include "trade/payments/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::payments {

using orders::Order;
using orders::Status;

Task<Result<>> Refunds::request(UserId buyer, OrderId id, std::optional<Money> seen_value) {
  const auto order = co_await orders_.ask_for(buyer, id, orders::Event::refund, seen_value);
  if (!order) co_return std::unexpected(order.error());
  co_await best_effort(send_if_due(id));
  co_return Result<>();
}

Task<Result<>> Refunds::request_all_of(UserId buyer) {
  const auto open =
      co_await runtime_.sql.read([buyer](sql::Connection& db) { return orders::store::open_of(db, buyer); });
  for (const Order& order : open) {
    if (order.status == Status::paid) co_await request(buyer, order.id);
  }
  if (!co_await orders_.has_open_orders(buyer)) co_return Result<>();
  co_return refuse("refund_under_way", "未使用的订单已取消或申请退款，请在退款到账后再注销",
                   "Your open orders are cancelled or being refunded; try again when the money is back");
}

Task<Result<>> Refunds::confirm_by_hand(UserId actor, OrderId id) {
  const Time now = runtime_.clock.now();
  const auto ended =
      co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<std::optional<Order>> {
        const auto order = orders::store::lock(db, id);
        if (!order) return orders::no_such_order();
        LINLI_TRY(staff::require(db, actor, order->shop_id, staff::Role::owner));
        if (order->status == Status::refunded) return std::nullopt;
        if (!order->paid_at_counter && !accounts::store::is_admin(db, actor))
          return not_allowed("线上支付的退款只能由管理员登记",
                             "Only an admin may record the refund of what was paid online");
        if (order->status != Status::refunding) return orders::refusal_in(order->status);
        audit_trail::record(
            db,
            {.actor = actor,
             .action = audit_trail::Action::refund_confirmed,
             .shop = order->shop_id,
             .subject = id.value,
             .detail = format_yuan(unused_part(*order, vouchers::store::terms_at(db, order->bought())))},
            now);
        return finish(db, id, {.now = now, .actor = actor});
      });
  if (!ended) co_return std::unexpected(ended.error());
  if (*ended) co_await orders_.release_unit(**ended);
  co_return Result<>();
}

Task<> Refunds::send_if_due(OrderId id) {
  const auto payment = co_await runtime_.sql.read([id](sql::Connection& db) { return store::find(db, id); });
  const bool is_ours = payment && gateway_.provider && payment->provider == gateway_.provider->name();
  if (is_ours && payment->state == State::refunding) co_await send(*payment);
}

Task<> Refunds::send(Payment payment) {
  const bool is_back = co_await gateway_.calls.run([&] { return gateway_.provider->refund(payment); });
  if (!is_back) co_return;
  const auto ended = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return finish(db, payment.order_id, {.now = runtime_.clock.now()}); });
  if (ended) co_await orders_.release_unit(*ended);
}

std::optional<Order> Refunds::finish(sql::Connection& db, OrderId id, const orders::Cause& cause) const {
  const Order order = orders::store::lock(db, id).value();
  if (store::is_in(db, id, State::refunding)) store::set_state(db, id, State::refunded, cause.now);
  if (order.status != Status::refunding) return std::nullopt;
  return orders_.steps().advance(db, order, orders::Event::repay, cause);
}

}  // namespace linli::payments
