#include "trade/payments/store.hpp"

#include "platform/sql/columns.hpp"

namespace linli::payments::store {
namespace {

const std::string columns = sql::columns_of<Payment>();

}  // namespace

std::optional<Payment> find(sql::Connection& db, OrderId order) {
  return db.query_one<Payment>("SELECT " + columns + " FROM payment WHERE order_id = ?", order);
}

bool is_in(sql::Connection& db, OrderId order, State state) {
  const auto payment = find(db, order);
  return payment && payment->state == state;
}

void open(sql::Connection& db, const Payment& payment) {
  db.execute("INSERT IGNORE INTO payment " + sql::values_for(columns + ", check_at"), payment,
             next_check(payment, payment.changed_at));
}

void set_state(sql::Connection& db, OrderId order, State state, Time now) {
  const bool has_work = state == State::open || state == State::refunding;
  db.execute("UPDATE payment SET state = ?, changed_at = ?, check_at = ? WHERE order_id = ?", state, now,
             has_work ? std::optional(now) : std::nullopt, order);
}

void begin_refund(sql::Connection& db, OrderId order, Money amount, Time now) {
  db.execute("UPDATE payment SET refund = ? WHERE order_id = ?", amount, order);
  set_state(db, order, State::refunding, now);
}

std::vector<Payment> claim_some(sql::Connection& db, std::string_view provider, Time now,
                                std::int64_t count) {
  auto due = db.query<Payment>("SELECT " + columns +
                                   " FROM payment WHERE provider = ? AND check_at <= ? "
                                   "ORDER BY check_at LIMIT ? FOR UPDATE SKIP LOCKED",
                               provider, now, count);
  for (const Payment& payment : due) {
    db.execute("UPDATE payment SET check_at = ? WHERE order_id = ?", next_check(payment, now),
               payment.order_id);
  }
  return due;
}

}  // namespace linli::payments::store
