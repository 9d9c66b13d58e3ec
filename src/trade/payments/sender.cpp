#include "trade/payments/sender.hpp"

#include "core/errors.hpp"
#include "core/lists.hpp"
#include "core/log.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "trade/payments/problems.hpp"
#include "trade/payments/shares.hpp"

namespace linli::payments {
namespace {

using transfers::Progress;
using transfers::Purpose;

// A payment's turn passes on after this, if its holder has died.
constexpr Millis longest_turn = std::chrono::seconds{20};
// How long a transfer may fail, or be on its way, before a person is shown it. It is still tried after that.
constexpr Millis patience_with_failures = std::chrono::minutes{10};
constexpr Millis patience_with_banks = std::chrono::days{5};
constexpr std::int64_t numbers_to_try = 3;

// What an outcome other than `done` makes of it.
transfers::Row after_outcome(transfers::Row transfer, const Outcome& outcome) {
  transfer.is_under_way = outcome.state == Outcome::State::under_way;
  transfer.cause = first_characters(outcome.cause, 255);
  if (outcome.state == Outcome::State::refused) transfer.state = Progress::stuck;
  if (outcome.state == Outcome::State::void_number) {
    transfer.is_sent = false;
    if (++transfer.attempt % numbers_to_try == 0) transfer.state = Progress::stuck;
  }
  return transfer;
}

void show_if_it_needs_a_person(sql::Connection& db, const Payment& payment, const transfers::Row& transfer,
                               Time now) {
  using problems::Kind;
  const bool is_stuck = transfer.state == Progress::stuck;
  if (!is_stuck &&
      now - transfer.created_at < (transfer.is_under_way ? patience_with_banks : patience_with_failures))
    return;
  const Kind of_refund = is_stuck ? Kind::refund_refused : Kind::refund_slow;
  auto problem = problems::about(db, payment, transfer.goes_to_buyer() ? of_refund : Kind::share_refused,
                                 transfer.amount, transfer.cause.value_or(""));
  problem.transfer_id = transfer.id;
  if (transfer.order_id) problem.order_id = transfer.order_id;
  problems::raise(db, problems::Subject::transfer(transfer.id), problem, now);
}

}  // namespace

Task<> Sender::send_due() {
  constexpr std::int64_t per_round = 8;
  constexpr Millis longest_round = std::chrono::minutes{1};
  while (!runtime_.tasks.stopping()) {
    const auto due = co_await runtime_.sql.read(
        [this](sql::Connection& db) { return transfers::some_due(db, runtime_.clock.now(), per_round); });
    if (due.empty()) co_return;
    Parallel round(runtime_.tasks, longest_round);
    const auto parts = list_of(due, [&](std::int64_t id) { return round.start(send(id)); });
    co_await round.wait();
    for (const auto& part : parts) part->essential();
  }
}

Task<> Sender::send_due_of(OrderId order) {
  const auto all =
      co_await runtime_.sql.read([order](sql::Connection& db) { return transfers::of(db, order); });
  for (const transfers::Row& transfer : all) {
    if (transfer.state == Progress::pending) co_await send(transfer.id);
  }
}

Task<bool> Sender::send(std::int64_t id) {
  const auto claimed = co_await runtime_.sql.transaction([&](sql::Connection& db) { return claim(db, id); });
  if (!claimed) co_return false;
  Outcome outcome;
  try {
    outcome = co_await gateway_.calls.run([&] { return ask(*claimed); });
  } catch (const std::exception& error) {
    log::warn("the transfer {} will be tried again: {}", claimed->transfer.number(), error.what());
    outcome = {.state = claimed->transfer.is_under_way ? Outcome::State::under_way : Outcome::State::put_off,
               .cause = error.what()};
  }
  const auto ended =
      co_await runtime_.sql.transaction([&](sql::Connection& db) { return record(db, *claimed, outcome); });
  if (ended) co_await best_effort(orders_.release_unit(*ended));
  if (outcome.state == Outcome::State::refused && claimed->transfer.goes_to_buyer())
    co_await best_effort(look_for_outside_refund(claimed->payment));
  co_return true;
}

std::optional<Sender::Claim> Sender::claim(sql::Connection& db, std::int64_t id) const {
  const Time now = runtime_.clock.now();
  const PaymentId payment_id = transfers::find(db, id).value().payment_id;
  if (store::find(db, payment_id).value().unexplained > Money{0})
    settling_.explain_outside_refunds(db, payment_id, now);
  const Payment payment = store::lock(db, payment_id).value();
  if (!transfers::is_due(db, id, now)) return std::nullopt;

  const transfers::Row transfer = transfers::find(db, id).value();
  if (const Millis pause = pause_after(payment, transfer);
      pause > Millis{0} && !store::take_turn(db, payment.id, now, now + std::max(pause, longest_turn))) {
    transfers::save(db, transfer, now, now + std::min(pause, longest_turn));
    return std::nullopt;
  }
  transfers::Row sent = transfer;
  sent.is_sent = true;
  transfers::save(db, sent, now, next_try(transfer.created_at, now));
  return Claim{.payment = payment,
               .transfer = transfer,
               .share_number = transfer.purpose == Purpose::share_return
                                   ? shares::share_of(db, payment.id).value().number()
                                   : ""};
}

Outcome Sender::ask(const Claim& claim) const {
  const Provider* provider = gateway_.find(claim.payment.provider);
  if (provider == nullptr)
    return {.state = Outcome::State::refused, .cause = not_set_up(claim.payment.provider)};
  const Transfer order{.number = claim.transfer.number(),
                       .amount = claim.transfer.amount,
                       .is_repeat = claim.transfer.is_sent};
  if (claim.transfer.goes_to_buyer()) return provider->refund(claim.payment, order);
  if (claim.transfer.purpose == Purpose::share_return)
    return provider->return_share(claim.payment, claim.share_number, order);
  const Outcome outcome = provider->share(claim.payment, order);
  // With nothing to take, nothing is lost: the freeze ends by itself.
  return outcome.state == Outcome::State::refused && order.amount == Money{0} ? Outcome{} : outcome;
}

std::optional<orders::Order> Sender::record(sql::Connection& db, const Claim& claim,
                                            const Outcome& outcome) const {
  const Time now = runtime_.clock.now();
  const bool is_done = outcome.state == Outcome::State::done;
  auto ended = is_done ? settling_.finish(db, claim.transfer.id, Progress::done, {.now = now}) : std::nullopt;
  const Payment payment = store::lock(db, claim.payment.id).value();
  if (const Millis pause = pause_after(payment, claim.transfer); pause > Millis{0})
    store::keep_quiet(db, payment.id, now + pause);

  const transfers::Row present = transfers::find(db, claim.transfer.id).value();
  if (present.state != Progress::pending || present.attempt != claim.transfer.attempt) return ended;
  const transfers::Row next = after_outcome(present, outcome);
  transfers::save(db, next, now, next_try(next.created_at, now));
  show_if_it_needs_a_person(db, payment, next, now);
  return ended;
}

// One cause of a refusal is that someone has made the refund in the provider's console.
Task<> Sender::look_for_outside_refund(Payment payment) {
  const Provider* provider = gateway_.find(payment.provider);
  if (provider == nullptr) co_return;
  const Trade trade = co_await gateway_.calls.run([&] { return provider->query(payment); });
  if (trade.state != Trade::State::paid) co_return;
  co_await runtime_.sql.transaction([&](sql::Connection& db) {
    const Time now = runtime_.clock.now();
    settling_.take_money(db, payment.id, trade, provider->traits(), now);
    settling_.explain_outside_refunds(db, payment.id, now);
  });
}

Millis Sender::pause_after(const Payment& payment, const transfers::Row& transfer) const {
  if (!transfer.goes_to_buyer() || transfer.is_under_way) return Millis{0};
  const Provider* provider = gateway_.find(payment.provider);
  return provider == nullptr ? Millis{0} : provider->traits().pause_between_refunds;
}

}  // namespace linli::payments
