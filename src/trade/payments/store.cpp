#include "trade/payments/store.hpp"

#include "core/lists.hpp"
#include "platform/sql/columns.hpp"
#include "trade/orders/store.hpp"

namespace linli::payments::store {
namespace {

const std::string select_payment = "SELECT " + sql::columns_of<Payment>() + " FROM payment WHERE ";
const std::string select_line = "SELECT " + sql::columns_of<Line>() + " FROM payment_line WHERE ";
const std::string through_lines = " FROM payment_line STRAIGHT_JOIN payment ON id = payment_id WHERE ";

// One check falls on the deadline, so that the orders expire on time.
Time next_check(const Payment& payment, Time now) {
  const Time next = next_try(payment.created_at, now);
  return payment.state == State::open && now < payment.deadline ? std::min(next, payment.deadline) : next;
}

std::optional<Payment> find_if_any(sql::Connection& db, std::optional<PaymentId> id) {
  return id ? find(db, *id) : std::nullopt;
}

}  // namespace

std::optional<Payment> find(sql::Connection& db, PaymentId id) {
  return db.query_one<Payment>(select_payment + "id = ?", id);
}

std::optional<Payment> lock(sql::Connection& db, PaymentId id) {
  return db.query_one<Payment>(select_payment + "id = ? FOR UPDATE", id);
}

std::vector<Payment> with_numbers(sql::Connection& db, const std::vector<std::string>& numbers) {
  return db.query<Payment>(select_payment + "number" + sql::in(numbers), numbers);
}

std::vector<PaymentId> known_as(sql::Connection& db, std::string_view number) {
  return db.query<PaymentId>(
      "SELECT id FROM payment WHERE number = ? UNION SELECT id FROM payment WHERE trade_no = ?", number,
      number);
}

Locked lock_with_orders(sql::Connection& db, PaymentId id) {
  auto orders = orders::store::lock_all(db, list_of(lines_of(db, id), &Line::order_id));
  return {.payment = lock(db, id).value(), .orders = std::move(orders)};
}

std::vector<Line> lines_of(sql::Connection& db, PaymentId id) {
  return db.query<Line>(select_line + "payment_id = ? ORDER BY order_id", id);
}

std::vector<Line> lines_for(sql::Connection& db, OrderId order) {
  return db.query<Line>(select_line + "order_id = ? ORDER BY payment_id", order);
}

std::optional<Payment> taken_by(sql::Connection& db, OrderId order) {
  return find_if_any(
      db, db.query_one<PaymentId>(
              "SELECT id" + through_lines + "order_id = ? AND state = 'paid' AND NOT is_surplus", order));
}

bool is_awaited(sql::Connection& db, OrderId order) {
  return db.query_one<PaymentId>("SELECT id" + through_lines + "order_id = ? AND state = 'open'", order)
      .has_value();
}

PaymentId open(sql::Connection& db, const Payment& payment, const Attempt& attempt,
               const std::vector<orders::Order>& orders) {
  const PaymentId id{
      db.execute("INSERT INTO payment " +
                     sql::values_for(sql::columns_of<Payment>() + ", likeness, is_last_call, check_at"),
                 payment, attempt.likeness, attempt.is_last_call, next_check(payment, payment.created_at))
          .inserted_id};
  const auto lines = list_of(orders, [&](const orders::Order& order) {
    return Line{.payment_id = id, .order_id = order.id, .amount = order.pay_value};
  });
  for (const auto run : sql::runs_of(lines))
    db.execute("INSERT INTO payment_line " + sql::values_for(sql::columns_of<Line>(), run.size()), run);
  return id;
}

std::optional<Payment> find_open(sql::Connection& db, OrderId first, const std::string& likeness) {
  return find_if_any(db, db.query_one<PaymentId>(
                             "SELECT id" + through_lines + "order_id = ? AND state = 'open' AND likeness = ?",
                             first, likeness));
}

bool had_last_call(sql::Connection& db, const std::vector<OrderId>& orders) {
  return db
      .query_one<PaymentId>(
          "SELECT id" + through_lines + "is_last_call AND order_id" + sql::in(orders) + " LIMIT 1", orders)
      .has_value();
}

void begin_closing(sql::Connection& db, const std::vector<OrderId>& orders, Time now) {
  for (const PaymentId id : distinct(db.query<PaymentId>(
           "SELECT id" + through_lines + "state = 'open' AND order_id" + sql::in(orders), orders))) {
    db.execute(
        "UPDATE payment SET state = 'closing', likeness = NULL, check_at = ? WHERE id = ? AND state = 'open'",
        now, id);
  }
}

void set_closed(sql::Connection& db, PaymentId id) {
  db.execute(
      "UPDATE payment SET state = 'closed', likeness = NULL, check_at = NULL WHERE id = ? AND state <> 'paid'",
      id);
}

void set_paid(sql::Connection& db, const Payment& payment) {
  db.execute(
      "UPDATE payment SET state = 'paid', likeness = NULL, check_at = NULL, trade_no = ?, paid_at = ? WHERE id = ?",
      payment.trade_no, payment.paid_at, payment.id);
}

void set_surplus(sql::Connection& db, PaymentId id, OrderId order) {
  db.execute("UPDATE payment_line SET is_surplus = TRUE WHERE payment_id = ? AND order_id = ?", id, order);
}

void set_outside_refunds(sql::Connection& db, const Payment& payment) {
  db.execute("UPDATE payment SET refunded_outside = ?, unexplained = ? WHERE id = ?",
             payment.refunded_outside, payment.unexplained, payment.id);
}

void check_at(sql::Connection& db, PaymentId id, std::optional<Time> time) {
  db.execute("UPDATE payment SET check_at = ? WHERE id = ?", time, id);
}

std::vector<Payment> claim_some(sql::Connection& db, Time now, std::int64_t count) {
  auto due = db.query<Payment>(
      select_payment + "check_at <= ? ORDER BY check_at LIMIT ? FOR UPDATE SKIP LOCKED", now, count);
  for (const Payment& payment : due) check_at(db, payment.id, next_check(payment, now));
  return due;
}

bool take_turn(sql::Connection& db, PaymentId id, Time now, Time until) {
  return db.execute(
               "UPDATE payment SET quiet_until = ? WHERE id = ? AND (quiet_until IS NULL OR quiet_until <= ?)",
               until, id, now)
             .matched_rows > 0;
}

void keep_quiet(sql::Connection& db, PaymentId id, Time until) {
  db.execute("UPDATE payment SET quiet_until = ? WHERE id = ?", until, id);
}

std::optional<Time> first_paid_at(sql::Connection& db, std::string_view provider) {
  return db.query_one<Time>(
      "SELECT paid_at FROM payment WHERE provider = ? AND paid_at IS NOT NULL ORDER BY paid_at LIMIT 1",
      provider);
}

void set_billed(sql::Connection& db, const std::vector<PaymentId>& ids, Day day) {
  db.execute("UPDATE payment SET billed_on = ? WHERE id" + sql::in(ids), day, ids);
}

void set_trade_no(sql::Connection& db, PaymentId id, const std::string& trade_no) {
  const Payment payment = find(db, id).value();
  db.execute("UPDATE payment SET trade_no = ? WHERE id = ?", trade_no, id);
  for (const Line& line : lines_of(db, id)) {
    if (!line.is_surplus)
      orders::store::set_receipt(db, line.order_id, {.paid_with = payment.provider, .trade_no = trade_no});
  }
}

std::vector<Payment> unbilled(sql::Connection& db, std::string_view provider, Time begin, Time end,
                              std::int64_t count) {
  return db.query<Payment>(
      select_payment + "provider = ? AND paid_at >= ? AND paid_at < ? AND billed_on IS NULL LIMIT ?",
      provider, begin, end, count);
}

}  // namespace linli::payments::store
