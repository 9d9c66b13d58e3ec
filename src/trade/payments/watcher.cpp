#include "trade/payments/watcher.hpp"

#include "core/errors.hpp"
#include "core/log.hpp"
#include "core/parallel.hpp"
#include "trade/payments/problems.hpp"
#include "trade/payments/shares.hpp"

namespace linli::payments {
namespace {

// How long after the deadline money is still looked for.
constexpr Millis watched_after_deadline = std::chrono::minutes{10};
// A provider that is silent for so long after it is shown to a person.
constexpr Millis patience_with_silence = std::chrono::hours{1};

}  // namespace

Task<http::Response> Watcher::answer_notice(std::string provider, const http::Request& request) {
  const Provider* sender = gateway_.find(provider);
  if (sender == nullptr) co_return http::Response{.content_type = "text/plain", .body = "failure"};
  const auto notice = co_await gateway_.calls.run([&] { return sender->read_notice(request); });
  if (!notice) co_return sender->answer_notice(false);
  const bool is_accepted = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return act_on(db, *notice, sender->traits()); });
  if (!is_accepted) log::error("a signed notice for {} matches no payment of that amount", notice->number);
  co_return sender->answer_notice(is_accepted);
}

bool Watcher::act_on(sql::Connection& db, const Notice& notice, const Traits& provider) const {
  const auto found = store::with_numbers(db, {notice.number});
  if (found.empty()) return false;
  const Payment& payment = found.front();
  if (payment.provider != provider.name || payment.sub_merchant != notice.sub_merchant) return false;
  const Time now = runtime_.clock.now();
  const bool says_paid = notice.trade && notice.trade->state == Trade::State::paid;
  if (says_paid && !settling_.take_money(db, payment.id, notice.trade.value(), provider, now)) return false;
  // It may be about a refund, whose outcome is then asked for.
  store::lock(db, payment.id);
  transfers::hurry(db, payment.id, now);
  return true;
}

Task<> Watcher::check_due() {
  constexpr std::int64_t per_round = 8;
  constexpr Millis longest_round = std::chrono::minutes{1};
  while (!runtime_.tasks.stopping()) {
    const auto due = co_await runtime_.sql.transaction(
        [this](sql::Connection& db) { return store::claim_some(db, runtime_.clock.now(), per_round); });
    if (due.empty()) co_return;
    Parallel round(runtime_.tasks, longest_round);
    for (const Payment& payment : due) round.start(check(payment));
    co_await round.wait();
  }
}

Task<bool> Watcher::check(Payment payment) {
  if (payment.state == State::paid) {
    const Provider* provider = gateway_.find(payment.provider);
    // If the site has left that mode, the share is due at once, and a person hears of its refusal.
    const Millis freeze = provider == nullptr ? Millis{0} : provider->traits().freeze.value_or(Millis{0});
    co_await runtime_.sql.transaction([&](sql::Connection& db) {
      if (payment.sub_merchant) return shares::plan(db, settling_, payment.id, freeze, runtime_.clock.now());
      store::check_at(db, payment.id, std::nullopt);
    });
    co_return true;
  }

  std::string failure;
  try {
    co_await ask_about(payment);
    co_return true;
  } catch (const std::exception& error) {
    failure = error.what();
  }
  log::warn("the payment {} will be asked about again: {}", payment.number, failure);
  if (const Time now = runtime_.clock.now(); now > payment.deadline + patience_with_silence) {
    co_await runtime_.sql.transaction([&](sql::Connection& db) {
      if (store::lock(db, payment.id).value().state == State::paid) return;
      problems::raise(db, problems::Subject::trade(payment.id),
                      problems::about(db, payment, problems::Kind::no_answer, payment.amount, failure), now);
    });
  }
  co_return false;
}

Task<> Watcher::ask_about(Payment payment) {
  const Provider* provider = gateway_.find(payment.provider);
  if (provider == nullptr) throw Unavailable(not_set_up(payment.provider));
  const Time asked_at = runtime_.clock.now();
  const Trade trade = co_await gateway_.calls.run([&] { return provider->query(payment); });
  if (trade.state == Trade::State::paid) {
    co_await runtime_.sql.transaction([&](sql::Connection& db) {
      if (!settling_.take_money(db, payment.id, trade, provider->traits(), runtime_.clock.now()))
        store::set_closed(db, payment.id);
    });
    co_return;
  }

  const bool for_good =
      trade.state == Trade::State::closed || asked_at > payment.deadline + watched_after_deadline;
  const auto expired = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return note_unpaid(db, payment.id, for_good, asked_at); });
  for (const orders::Order& order : expired) co_await orders_.release_unit(order);
  if (trade.state == Trade::State::waiting && (payment.state != State::open || asked_at >= payment.deadline))
    co_await gateway_.calls.run([&] { provider->close(payment); });
}

std::vector<orders::Order> Watcher::note_unpaid(sql::Connection& db, PaymentId id, bool for_good,
                                                Time now) const {
  const store::Locked locked = store::lock_with_orders(db, id);
  if (for_good) {
    store::set_closed(db, id);
    problems::resolve(db, problems::Subject::trade(id), now);
  }
  std::vector<orders::Order> expired;
  // Otherwise its orders may be waiting for a later payment.
  if (locked.payment.state != State::open) return expired;
  for (const orders::Order& order : locked.orders) {
    if (order.status == orders::Status::unpaid && order.is_overdue(now))
      expired.push_back(orders_.steps().advance(db, order, orders::Event::expire, {.now = now}));
  }
  return expired;
}

}  // namespace linli::payments
