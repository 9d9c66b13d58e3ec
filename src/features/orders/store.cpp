#include "features/orders/store.hpp"

namespace linli::orders::store {
namespace {

// In the order of Order's members.
const std::string columns = "id, user_id, voucher_id, status, is_flash, pay_value, created_at";

}  // namespace

bool try_insert(sql::Connection& db, const std::vector<Order>& orders) {
  const auto runs = sql::runs_of(orders);
  if (runs.size() > 1) db.execute_plain("SAVEPOINT before_orders");
  try {
    for (const auto run : runs) {
      db.execute("INSERT INTO voucher_order (" + columns + ") VALUES " + sql::placeholders(run.size(), 7),
                 run);
    }
    return true;
  } catch (const sql::Rejected& rejected) {
    if (runs.size() > 1) db.execute_plain("ROLLBACK TO before_orders");
    if (!rejected.duplicate()) throw;
    return false;
  }
}

void set_milestones(sql::Connection& db, OrderId id, const Milestones& milestones) {
  db.execute("UPDATE voucher_order SET paid_at = ?, used_at = ?, refunded_at = ? WHERE id = ?", milestones,
             id);
}

std::vector<Order> find_all(sql::Connection& db, const std::vector<OrderId>& ids) {
  constexpr std::size_t ids_per_query = 1000;
  std::vector<Order> found;
  for (std::size_t first = 0; first < ids.size(); first += ids_per_query) {
    const auto part = std::span(ids).subspan(first, std::min(ids_per_query, ids.size() - first));
    const auto page = db.query<Order>(
        "SELECT " + columns + " FROM voucher_order WHERE id IN (" + sql::placeholders(part.size()) + ")",
        std::vector(part.begin(), part.end()));
    found.insert(found.end(), page.begin(), page.end());
  }
  return found;
}

std::vector<Order> newest_of(sql::Connection& db, UserId user, std::int64_t skip, std::int64_t count) {
  return db.query<Order>(
      "SELECT " + columns + " FROM voucher_order WHERE user_id = ? ORDER BY id DESC LIMIT ? OFFSET ?", user,
      count, skip);
}

std::int64_t highest_id(sql::Connection& db) {
  // Ids made from a clock stay below 2^62 until 2056. One above, from an import, would use up the range.
  return *db.query_one<std::int64_t>("SELECT COALESCE(MAX(id), 0) FROM voucher_order WHERE id < ?",
                                     std::int64_t{1} << 62);
}

std::int64_t count_holders(sql::Connection& db, VoucherId voucher) {
  return *db.query_one<std::int64_t>(
      "SELECT COUNT(*) FROM voucher_order WHERE voucher_id = ? AND live_flash_buyer IS NOT NULL", voucher);
}

std::vector<Holder> holders_after(sql::Connection& db, VoucherId voucher, UserId after, std::int64_t count) {
  return db.query<Holder>(
      "SELECT live_flash_buyer, id FROM voucher_order WHERE voucher_id = ? AND live_flash_buyer > ? "
      "ORDER BY live_flash_buyer LIMIT ?",
      voucher, after, count);
}

}  // namespace linli::orders::store
