#include "trade/orders/uses.hpp"

#include <fmt/format.h>

#include "people/accounts/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::orders::uses {
namespace {

constexpr std::string_view collected = "IF(from_status = 'reserved', pay_value, 0)";
constexpr std::string_view uses_with_orders =
    "order_change AS used FORCE INDEX (by_shop) STRAIGHT_JOIN voucher_order ON voucher_order.id = order_id";
constexpr std::string_view in_shift =
    "used.shop_id = ? AND used.created_at >= ? AND actor_id <=> COALESCE(?, actor_id)";

}  // namespace

std::vector<Use> made_by(sql::Connection& db, UserId cashier, const std::string& request_id,
                         const Order& order) {
  return db.query<Use>(
      fmt::format(
          "SELECT order_id, used.shop_id, {}, used.id FROM voucher_order FORCE INDEX (by_user) "
          "STRAIGHT_JOIN order_change AS used FORCE INDEX (by_order) ON order_id = voucher_order.id "
          "WHERE user_id = ? AND voucher_id = ? AND actor_id = ? AND request_id = ? AND used.shop_id IS NOT NULL ORDER BY used.id",
          collected),
      order.user_id, order.voucher_id, cashier, request_id);
}

std::optional<Made> find(sql::Connection& db, std::int64_t id) {
  return db.query_one<Made>(
      "SELECT order_id, shop_id, actor_id, created_at, is_undone FROM order_change WHERE id = ? AND shop_id IS NOT NULL",
      id);
}

std::optional<std::int64_t> latest_of(sql::Connection& db, OrderId order) {
  return db.query_one<std::int64_t>(
      "SELECT id FROM order_change FORCE INDEX (by_order) WHERE order_id = ? AND shop_id IS NOT NULL AND NOT is_undone "
      "ORDER BY id DESC LIMIT 1",
      order);
}

void mark_latest_undone(sql::Connection& db, OrderId order) {
  db.execute("UPDATE order_change SET is_undone = TRUE WHERE id = ?", latest_of(db, order));
}

Shift at(sql::Connection& db, const ShiftFilter& filter, UserId reader, Time now, Page page) {
  const auto totals = db.query_one<Totals>(
      fmt::format("SELECT COUNT(*), COALESCE(SUM({}), 0) FROM {} WHERE {} AND NOT is_undone", collected,
                  uses_with_orders, in_shift),
      filter);
  auto rows = db.query<Entry>(
      fmt::format(
          "SELECT order_id, title, COALESCE(nick_name, ''), {}, used.created_at, used.id, is_undone, "
          "IF(actor_id = ? AND status IN ('paid', 'used'), used.created_at, NULL) FROM {} "
          "STRAIGHT_JOIN {} AS terms ON terms.voucher_id = voucher_order.voucher_id AND terms.revision = voucher_order.revision "
          "LEFT JOIN {} AS account ON account.id = actor_id WHERE {} ORDER BY used.created_at DESC, used.id DESC LIMIT ? OFFSET ?",
          collected, uses_with_orders, vouchers::store::terms_view, accounts::store::view, in_shift),
      reader, filter, page.count, page.skip);
  for (Entry& row : rows) {
    const Time last = row.time + time_to_undo;
    const bool can_undo = row.undo_until && now < last && latest_of(db, row.order_id) == row.id;
    row.undo_until = can_undo ? std::optional(last) : std::nullopt;
  }
  return {*totals, std::move(rows)};
}

}  // namespace linli::orders::uses
