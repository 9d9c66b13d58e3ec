#include "trade/orders/expiry_notices.hpp"

#include "platform/events/outbox.hpp"
#include "trade/orders/steps.hpp"
#include "trade/orders/store.hpp"

namespace linli::orders::expiry_notices {
namespace {

constexpr Millis lead = std::chrono::days{3};

// By their ends, and then by id.
std::vector<Expiring> untold_after(sql::Connection& db, const Expiring& last, Time now) {
  return db.query<Expiring>(
      "SELECT user_id, id, due_at FROM voucher_order AS ending FORCE INDEX (by_due) "
      "WHERE (due_at > ? OR (due_at = ? AND id > ?)) AND due_at <= ? AND status IN ('reserved', 'paid') "
      "AND TIMESTAMPDIFF(SECOND, ?, due_at) <= TIMESTAMPDIFF(SECOND, created_at, ?) "
      "AND (SELECT 1 FROM expiry_notice WHERE expiry_notice.due_at = ending.due_at AND order_id = ending.id) IS NULL "
      "ORDER BY due_at, id LIMIT 100",
      last.due, last.due, last.order, now + lead, now, now);
}

void tell(sql::Connection& db, const Expiring& expiring, Time now) {
  const Order order = store::lock(db, expiring.order).value();
  if (order.due_at != expiring.due || !is_usable(order.status)) return;
  // Another process may have been first.
  if (db.execute("INSERT IGNORE INTO expiry_notice (due_at, order_id) VALUES (?, ?)", expiring.due, order.id)
          .matched_rows == 0)
    return;
  tell_buyer(db, order, notifications::Kind::order_expiring, now);
  events::publish(db, sent, expiring);
}

}  // namespace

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
