#include "trade/payments/service.hpp"

#include "core/log.hpp"
#include "core/parallel.hpp"
#include "trade/payments/store.hpp"
#include "trade/orders/steps.hpp"

namespace linli::trade {

using payments::Payment;
using payments::Trade;

Task<std::optional<std::string>> Treasury::start(Payment payment, std::string subject) {
  auto address = co_await bank_.calls.run([&] { return provider()->start(payment, subject); });
  if (!address) {
    co_await runtime_.sql.transaction(
        [&](sql::Connection& db) { take_money(db, payment.order_id, runtime_.clock.now()); });
  }
  co_return address;
}

Task<bool> Treasury::accept_notice(std::string body) {
  const auto notice = provider() != nullptr ? provider()->read_notice(body) : std::nullopt;
  if (!notice) co_return false;
  co_return co_await runtime_.sql.transaction([&](sql::Connection& db) {
    const auto payment = payments::store::find(db, notice->order);
    if (!payment || payment->amount != notice->amount) {
      log::error("a signed notice for order {} matches no payment of that amount", notice->order.value);
      return false;
    }
    if (notice->is_paid) take_money(db, notice->order, runtime_.clock.now());
    return true;
  });
}

Task<> Treasury::refund_now(OrderId id) {
  const auto payment =
      co_await runtime_.sql.read([id](sql::Connection& db) { return payments::store::find(db, id); });
  const bool is_ours = payment && provider() != nullptr && payment->provider == provider()->name();
  if (is_ours && payment->state == payments::State::refunding) co_await refund(*payment);
}

Task<> Treasury::check_due_payments() {
  constexpr std::int64_t per_round = 8;
  constexpr Millis longest_round = std::chrono::minutes{1};
  while (provider() != nullptr && !runtime_.tasks.stopping()) {
    const auto due = co_await runtime_.sql.transaction([this](sql::Connection& db) {
      return payments::store::claim_some(db, provider()->name(), runtime_.clock.now(), per_round);
    });
    if (due.empty()) co_return;
    Parallel round(runtime_.tasks, longest_round);
    for (const Payment& payment : due) round.start(check(payment));
    co_await round.wait();
  }
}

Task<bool> Treasury::check(Payment payment) {
  try {
    if (payment.state == payments::State::open) co_await check_open(payment);
    if (payment.state == payments::State::refunding) co_await refund(payment);
    co_return true;
  } catch (const std::exception& error) {
    log::warn("the payment of order {} will be tried again: {}", payment.order_id.value, error.what());
    co_return false;
  }
}

Task<> Treasury::check_open(Payment payment) {
  const OrderId id = payment.order_id;
  const Time asked_at = runtime_.clock.now();
  const Trade trade = co_await bank_.calls.run([&] { return provider()->query(payment); });
  if (trade == Trade::paid) {
    co_await runtime_.sql.transaction([&](sql::Connection& db) { take_money(db, id, runtime_.clock.now()); });
    co_return;
  }
  const bool for_good =
      trade == Trade::closed || asked_at > payment.deadline + payments::watched_after_deadline;
  const auto [expired, status] = co_await runtime_.sql.transaction([&](sql::Connection& db) {
    return std::tuple{note_unpaid(db, id, for_good, asked_at), orders::store::find(db, id).value().status};
  });
  if (expired) co_await sales_.give_back(*expired);
  if (trade == Trade::waiting && status == orders::Status::cancelled) {
    co_await bank_.calls.run([&] { provider()->close(payment); });
  }
}

Task<> Treasury::refund(Payment payment) {
  if (!co_await bank_.calls.run([&] { return provider()->refund(payment); })) co_return;
  const auto ended = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return finish_refund(db, payment.order_id, {runtime_.clock.now()}); });
  if (ended) co_await sales_.give_back(*ended);
}

}  // namespace linli::trade
