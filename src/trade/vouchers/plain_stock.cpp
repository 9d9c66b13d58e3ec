#include "trade/vouchers/plain_stock.hpp"

#include "platform/events/outbox.hpp"

namespace linli::vouchers::plain_stock {
namespace {

const std::string select_stock = "SELECT voucher_id, stock, total FROM voucher_stock WHERE voucher_id";

void add_to_left(sql::Connection& db, VoucherId voucher, std::int64_t units) {
  db.execute("UPDATE voucher_stock SET stock = stock + ? WHERE voucher_id = ?", units, voucher);
  events::publish(db, changed, voucher);
}

}  // namespace

std::vector<Stock> of(sql::Connection& db, const std::vector<VoucherId>& vouchers) {
  return db.query<Stock>(select_stock + sql::in(vouchers), vouchers);
}

std::optional<Stock> lock(sql::Connection& db, VoucherId voucher) {
  return db.query_one<Stock>(select_stock + " = ? FOR UPDATE", voucher);
}

void set_left(sql::Connection& db, VoucherId voucher, std::int64_t left) {
  db.execute(
      "INSERT INTO voucher_stock (voucher_id, stock, total) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE total = total - stock + ?, stock = ?",
      voucher, left, left, left, left);
  events::publish(db, changed, voucher);
}

void remove(sql::Connection& db, VoucherId voucher) {
  db.execute("DELETE FROM stock_unit WHERE voucher_id = ?", voucher);
  db.execute("DELETE FROM voucher_stock WHERE voucher_id = ?", voucher);
  events::publish(db, changed, voucher);
}

Result<> take(sql::Connection& db, const Voucher& voucher, const std::vector<OrderId>& orders) {
  const std::int64_t left = lock(db, voucher.id).value().left;
  if (left < std::ssize(orders)) return too_few_left(voucher, left);
  for (const OrderId order : orders)
    db.execute("INSERT INTO stock_unit (voucher_id, order_id) VALUES (?, ?)", voucher.id, order);
  add_to_left(db, voucher.id, -std::ssize(orders));
  return {};
}

void give_back(sql::Connection& db, VoucherId voucher, OrderId order) {
  if (db.execute("DELETE FROM stock_unit WHERE voucher_id = ? AND order_id = ?", voucher, order)
          .matched_rows > 0)
    add_to_left(db, voucher, 1);
}

}  // namespace linli::vouchers::plain_stock
