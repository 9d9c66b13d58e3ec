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
          "SELECT order_id, used.shop_id, {} FROM voucher_order FORCE INDEX (by_user) "
          "STRAIGHT_JOIN order_change AS used FORCE INDEX (by_order) ON order_id = voucher_order.id "
          "WHERE user_id = ? AND voucher_id = ? AND actor_id = ? AND request_id = ? AND used.shop_id IS NOT NULL",
          collected),
      order.user_id, order.voucher_id, cashier, request_id);
}

Shift at(sql::Connection& db, ShopId branch, Time since, std::optional<UserId> cashier, Page page) {
  const auto totals =
      db.query_one<Totals>(fmt::format("SELECT COUNT(*), COALESCE(SUM({}), 0) FROM {} WHERE {}", collected,
                                       uses_with_orders, in_shift),
                           branch, since, cashier);
  return {
      *totals,
      db.query<Entry>(
          fmt::format(
              "SELECT order_id, title, COALESCE(nick_name, ''), {}, used.created_at FROM {} "
              "STRAIGHT_JOIN {} AS terms ON terms.voucher_id = voucher_order.voucher_id AND terms.revision = voucher_order.revision "
              "LEFT JOIN {} AS account ON account.id = actor_id WHERE {} ORDER BY used.created_at DESC, used.id DESC LIMIT ? OFFSET ?",
              collected, uses_with_orders, vouchers::store::terms_view, accounts::store::view, in_shift),
          branch, since, cashier, page.count, page.skip)};
}

}  // namespace linli::orders::uses
