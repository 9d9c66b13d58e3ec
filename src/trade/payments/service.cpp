#include "trade/payments/service.hpp"

#include "core/log.hpp"
#include "core/parallel.hpp"
#include "people/notifications/model.hpp"
#include "trade/orders/store.hpp"
#include "trade/payments/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::payments {
namespace {

using orders::Order;
using orders::Status;

struct Bill {
  Payment payment;
  std::string subject;
};

// Nothing if the order has been paid.
Result<std::optional<Bill>> open_bill(sql::Connection& db, OrderId id, const Provider* provider, Time now) {
  const Order order = orders::store::lock(db, id).value();
  if (order.status == Status::paid || order.status == Status::used) return std::nullopt;
  if (order.status != Status::unpaid) return orders::refusal_in(order.status);
  if (order.is_overdue(now)) return refuse("order_expired", "订单已超时", "The time to pay has passed");
  if (provider == nullptr) {
    return refuse("no_online_payment", "本站已停用在线支付，请取消后重新下单",
                  "This site no longer takes payment online; cancel and order again");
  }
  const Payment payment{.order_id = id,
                        .provider = std::string(provider->name()),
                        .state = State::open,
                        .amount = order.pay_value,
                        .deadline = order.due_at.value(),
                        .changed_at = now};
  store::open(db, payment);
  return Bill{.payment = payment, .subject = vouchers::store::terms_at(db, order.bought()).title};
}

}  // namespace

Task<Result<std::optional<PayAt>>> Service::pay(UserId buyer, OrderId id) {
  if (const auto stored = co_await orders_.wait_until_stored(buyer, id); !stored)
    co_return std::unexpected(stored.error());
  const auto opened = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return open_bill(db, id, provider(), runtime_.clock.now()); });
  if (!opened) co_return std::unexpected(opened.error());
  const std::optional<Bill>& bill = *opened;
  if (!bill) co_return std::nullopt;

  auto url = co_await gateway_.calls.run([&] { return provider()->start(bill->payment, bill->subject); });
  if (url) co_return PayAt{std::move(*url)};
  co_await runtime_.sql.transaction([&](sql::Connection& db) { take_money(db, id); });
  co_return std::nullopt;
}

Task<bool> Service::accept_notice(std::string body) {
  const auto notice = provider() != nullptr ? provider()->read_notice(body) : std::nullopt;
  if (!notice) co_return false;
  co_return co_await runtime_.sql.transaction([&](sql::Connection& db) {
    const auto payment = store::find(db, notice->order);
    if (!payment || payment->amount != notice->amount) {
      log::error("a signed notice for order {} matches no payment of that amount", notice->order.value);
      return false;
    }
    if (notice->is_paid) take_money(db, notice->order);
    return true;
  });
}

Task<> Service::check_due_payments() {
  constexpr std::int64_t per_round = 8;
  constexpr Millis longest_round = std::chrono::minutes{1};
  while (provider() != nullptr && !runtime_.tasks.stopping()) {
    const auto due = co_await runtime_.sql.transaction([this](sql::Connection& db) {
      return store::claim_some(db, provider()->name(), runtime_.clock.now(), per_round);
    });
    if (due.empty()) co_return;
    Parallel round(runtime_.tasks, longest_round);
    for (const Payment& payment : due) round.start(check(payment));
    co_await round.wait();
  }
}

Task<bool> Service::check(Payment payment) {
  try {
    if (payment.state == State::open) co_await check_open(payment);
    if (payment.state == State::refunding) co_await refunds_.send(payment);
    co_return true;
  } catch (const std::exception& error) {
    log::warn("the payment of order {} will be tried again: {}", payment.order_id.value, error.what());
    co_return false;
  }
}

Task<> Service::check_open(Payment payment) {
  const OrderId id = payment.order_id;
  const Time asked_at = runtime_.clock.now();
  const Trade trade = co_await gateway_.calls.run([&] { return provider()->query(payment); });
  if (trade == Trade::paid) {
    co_await runtime_.sql.transaction([&](sql::Connection& db) { take_money(db, id); });
    co_return;
  }

  const bool for_good = trade == Trade::closed || asked_at > payment.deadline + watched_after_deadline;
  const auto [expired, status] = co_await runtime_.sql.transaction([&](sql::Connection& db) {
    return std::tuple{note_unpaid(db, id, for_good, asked_at), orders::store::find(db, id).value().status};
  });
  if (expired) co_await orders_.release_unit(*expired);
  if (trade == Trade::waiting && status == Status::cancelled)
    co_await gateway_.calls.run([&] { provider()->close(payment); });
}

void Service::take_money(sql::Connection& db, OrderId id) const {
  const Time now = runtime_.clock.now();
  const Order order = orders::store::lock(db, id).value();
  const State state = store::find(db, id).value().state;
  if (state != State::open && state != State::closed) return;

  if (order.status == Status::unpaid) {
    store::set_state(db, id, State::paid, now);
    orders_.steps().advance(db, order, orders::Event::pay, {.now = now});
  } else {
    // The order stays cancelled: its unit may be another's by now.
    store::set_state(db, id, State::refunding, now);
    orders::tell_buyer(db, order, notifications::Kind::late_payment, now);
  }
}

std::optional<Order> Service::note_unpaid(sql::Connection& db, OrderId id, bool for_good, Time now) const {
  const Order order = orders::store::lock(db, id).value();
  if (for_good && store::is_in(db, id, State::open)) store::set_state(db, id, State::closed, now);
  if (order.status != Status::unpaid || !order.is_overdue(now)) return std::nullopt;
  return orders_.steps().advance(db, order, orders::Event::expire, {.now = now});
}

}  // namespace linli::payments
