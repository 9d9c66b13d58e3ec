#include "trade/orders/expiry_notices.hpp"

#include "trade/orders/steps.hpp"
#include "trade/orders/store.hpp"

namespace linli::orders::expiry_notices {
namespace {

constexpr Millis lead = std::chrono::days{3};

struct Expiring {
  OrderId order;
  Time due;
};
BOOST_DESCRIBE_STRUCT(Expiring, (), (order, due))

// By their ends, and then by id. It has time_for() in SQL.
std::vector<Expiring> untold_after(sql::Connection& db, const Expiring& last, Time now) {
  return db.query<Expiring>(
      "SELECT id, due_at FROM voucher_order AS ending FORCE INDEX (by_due) "
      "WHERE (due_at > ? OR (due_at = ? AND id > ?)) AND due_at <= ? AND status IN ('reserved', 'paid') "
      "AND TIMESTAMPDIFF(SECOND, ?, due_at) <= TIMESTAMPDIFF(SECOND, created_at, ?) "
      "AND (SELECT 1 FROM expiry_notice WHERE expiry_notice.due_at = ending.due_at AND order_id = ending.id) IS NULL "
      "ORDER BY due_at, id LIMIT 100",
      last.due, last.due, last.order, now + lead, now, now);
}

// Of another unit of the same voucher, which ends within a day of this one.
bool has_been_told_of_its_like(sql::Connection& db, const Order& order) {
  constexpr std::chrono::days close{1};
  return db
      .query_one<bool>(
          "SELECT 1 FROM voucher_order AS other FORCE INDEX (by_user) STRAIGHT_JOIN expiry_notice AS notice "
          "ON notice.due_at = other.due_at AND order_id = id "
          "WHERE user_id = ? AND voucher_id = ? AND id <> ? AND other.due_at BETWEEN ? AND ? AND is_own LIMIT 1",
          order.user_id, order.voucher_id, order.id, *order.due_at - close, *order.due_at + close)
      .has_value();
}

void tell(sql::Connection& db, const Expiring& expiring, Time now) {
  const Order order = store::lock(db, expiring.order).value();
  if (order.due_at != expiring.due || !is_usable(order.status)) return;
  const bool is_own = !has_been_told_of_its_like(db, order);
  // Another process may have been first.
  const bool is_new =
      db.execute("INSERT IGNORE INTO expiry_notice (due_at, order_id, is_own) VALUES (?, ?, ?)", expiring.due,
                 order.id, is_own)
          .matched_rows > 0;
  if (!is_new || !is_own) return;
  tell_buyer(db, order, notifications::Kind::order_expiring, now);
}

}  // namespace

Time time_for(const Order& order) {
  return *order.due_at - std::min(lead, (*order.due_at - order.created_at) / 2);
}

Task<> send_due(Runtime runtime) {
  const Time now = runtime.clock.now();
  for (Expiring last{.due = now}; !runtime.tasks.stopping();) {
    const auto some =
        co_await runtime.sql.read([&](sql::Connection& db) { return untold_after(db, last, now); });
    if (some.empty()) co_return;
    co_await runtime.sql.transaction([&](sql::Connection& db) {
      for (const Expiring& expiring : some) tell(db, expiring, now);
    });
    last = some.back();
  }
}

bool remove_some_expired(sql::Connection& db, Time now) {
  return db.execute("DELETE FROM expiry_notice WHERE due_at < ? LIMIT 1000", now - lead).matched_rows > 0;
}

}  // namespace linli::orders::expiry_notices
