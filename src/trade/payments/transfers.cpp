#include "trade/payments/transfers.hpp"

#include <fmt/format.h>

#include "platform/sql/columns.hpp"

namespace linli::payments::transfers {
namespace {

const std::string transfer_columns = sql::columns_of<Row>();
const std::string select_transfer = "SELECT " + transfer_columns + " FROM transfer WHERE ";

}  // namespace

Row add(sql::Connection& db, Row transfer, Time send_at) {
  transfer.id =
      db.execute("INSERT INTO transfer " + sql::values_for(transfer_columns + ", send_at"), transfer, send_at)
          .inserted_id;
  return transfer;
}

void add_refund(sql::Connection& db, PaymentId payment, OrderId order, Purpose purpose, Money amount,
                Time now) {
  add(db,
      {.payment_id = payment,
       .purpose = purpose,
       .order_id = order,
       .name = fmt::format("refund_{}_{}", order.value, payment.value),
       .amount = amount,
       .created_at = now},
      now);
}

std::optional<Row> find(sql::Connection& db, std::int64_t id) {
  return db.query_one<Row>(select_transfer + "id = ?", id);
}

std::vector<Row> of(sql::Connection& db, const std::vector<PaymentId>& payments) {
  return db.query<Row>(select_transfer + "payment_id" + sql::in(payments) + " ORDER BY id", payments);
}

std::vector<Row> of(sql::Connection& db, OrderId order) {
  return db.query<Row>(select_transfer + "order_id = ? ORDER BY id", order);
}

void save(sql::Connection& db, const Row& transfer, Time now, Time send_at) {
  db.execute(
      "UPDATE transfer SET attempt = ?, state = ?, is_sent = ?, is_under_way = ?, cause = ?, send_at = ?, ended_at = ? WHERE id = ?",
      transfer.attempt, transfer.state, transfer.is_sent, transfer.is_under_way, transfer.cause,
      transfer.state == Progress::pending ? std::optional(send_at) : std::nullopt,
      transfer.has_ended() ? std::optional(now) : std::nullopt, transfer.id);
}

void hurry(sql::Connection& db, PaymentId payment, Time now) {
  db.execute("UPDATE transfer SET send_at = ? WHERE payment_id = ? AND state = 'pending' AND is_under_way",
             now, payment);
}

std::vector<std::int64_t> some_due(sql::Connection& db, Time now, std::int64_t count) {
  return db.query<std::int64_t>("SELECT id FROM transfer WHERE send_at <= ? ORDER BY send_at LIMIT ?", now,
                                count);
}

bool is_due(sql::Connection& db, std::int64_t id, Time now) {
  return db.query_one<bool>("SELECT 1 FROM transfer WHERE id = ? AND send_at <= ?", id, now).has_value();
}

void set_billed(sql::Connection& db, const std::vector<std::int64_t>& ids, Day day) {
  db.execute("UPDATE transfer SET billed_on = ? WHERE id" + sql::in(ids), day, ids);
}

std::vector<Row> unbilled_refunds(sql::Connection& db, std::string_view provider, Time begin, Time end,
                                  std::int64_t count) {
  return db.query<Row>(
      select_transfer +
          "ended_at >= ? AND ended_at < ? AND state = 'done' AND order_id IS NOT NULL AND billed_on IS NULL "
          "AND (SELECT provider FROM payment WHERE payment.id = payment_id) = ? LIMIT ?",
      begin, end, provider, count);
}

}  // namespace linli::payments::transfers
