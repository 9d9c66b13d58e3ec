#include "trade/orders/service.hpp"

#include "trade/payments/store.hpp"
#include "trade/orders/steps.hpp"

namespace linli::trade {
namespace {

using orders::Event;
using orders::Order;
using orders::Status;

struct Bill {
  payments::Payment payment;
  std::string subject;
};

// Nothing if the order has been paid.
Result<std::optional<Bill>> open_bill(sql::Connection& db, OrderId id, const payments::Provider* provider,
                                      Time now) {
  const Order order = orders::store::lock(db, id).value();
  if (order.status == Status::paid || order.status == Status::used) return std::nullopt;
  if (order.status != Status::unpaid) return refusal_in(order.status);
  if (order.is_overdue(now)) return refuse("order_expired", "订单已超时", "The time to pay has passed");
  if (provider == nullptr) {
    return refuse("no_online_payment", "本站已停用在线支付，请取消后重新下单",
                  "This site no longer takes payment online; cancel and order again");
  }
  const payments::Payment payment{
      id, std::string(provider->name()), payments::State::open, order.pay_value, order.due_at.value(), now};
  payments::store::open(db, payment);
  return Bill{payment, vouchers::store::terms_at(db, order.bought()).title};
}

bool has_come_about(Event event, Status status) {
  if (event == Event::cancel) return status == Status::cancelled;
  return status == Status::refunding || status == Status::refunded;
}

}  // namespace

Task<Result<std::optional<PayAt>>> Service::pay(UserId user, OrderId id) {
  if (const auto stored = co_await wait_until_stored(user, id); !stored)
    co_return std::unexpected(stored.error());
  const auto bill = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return open_bill(db, id, treasury_.provider(), runtime_.clock.now()); });
  if (!bill) co_return std::unexpected(bill.error());
  if (!*bill) co_return std::nullopt;
  auto url = co_await treasury_.start((*bill)->payment, (*bill)->subject);
  if (!url) co_return std::nullopt;
  co_return PayAt{std::move(*url)};
}

Task<Result<>> Service::cancel(UserId user, OrderId id) {
  const auto order = co_await ask_for(user, id, Event::cancel);
  if (!order) co_return std::unexpected(order.error());
  co_await sales_.give_back(*order);
  co_return Result<>();
}

Task<Result<>> Service::refund(UserId user, OrderId id) {
  const auto order = co_await ask_for(user, id, Event::refund);
  if (!order) co_return std::unexpected(order.error());
  co_await best_effort(treasury_.refund_now(id));
  co_return Result<>();
}

Task<Result<>> Service::confirm_refund(UserId admin, OrderId id) {
  const Time now = runtime_.clock.now();
  const auto ended =
      co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<std::optional<Order>> {
        const auto order = orders::store::lock(db, id);
        if (!order) return orders::no_such_order();
        if (order->status == Status::refunded) return std::nullopt;
        if (order->status != Status::refunding) return refusal_in(order->status);
        audit_trail::record(db,
                            {admin, audit_trail::Action::refund_confirmed, order->shop_id, id.value,
                             format_yuan(order->pay_value)},
                            now);
        return finish_refund(db, id, {now, admin});
      });
  if (!ended) co_return std::unexpected(ended.error());
  if (*ended) co_await sales_.give_back(**ended);
  co_return Result<>();
}

Task<> Service::expire_orders() {
  const auto some = [this](sql::Connection& db) { return expire_some(db, runtime_.clock.now()); };
  while (!runtime_.tasks.stopping() && co_await runtime_.sql.transaction(some)) {
  }
}

Task<Result<Order>> Service::ask_for(UserId user, OrderId id, Event event) {
  if (const auto stored = co_await wait_until_stored(user, id); !stored)
    co_return std::unexpected(stored.error());
  co_return co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<Order> {
    const Order order = orders::store::lock(db, id).value();
    if (has_come_about(event, order.status)) return order;
    if (!after(order.status, event)) return refusal_in(order.status);
    return advance(db, order, event, {runtime_.clock.now(), user});
  });
}

Task<Result<>> Service::wait_until_stored(UserId user, OrderId id) {
  constexpr Millis patience{1200};
  constexpr Millis pause{25};
  const auto deadline = Steady::now() + patience;
  // An order leaves the queue only after it has been stored, so MySQL is asked once more after that.
  for (bool may_be_queued = true;;) {
    const auto order =
        co_await runtime_.sql.read([id](sql::Connection& db) { return orders::store::find(db, id); });
    if (order && order->user_id == user) co_return Result<>();
    if (order || !may_be_queued) co_return orders::no_such_order();
    may_be_queued = std::ranges::count(co_await sales_.queued_for(user), id, &flash_sale::Ticket::order) > 0;
    if (!may_be_queued) continue;
    if (Steady::now() > deadline) co_return refusal_in(Status::queued);
    co_await sleep_for(pause);
  }
}

}  // namespace linli::trade
