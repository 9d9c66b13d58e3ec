#include "trade/ledger/sums.hpp"

#include <fmt/format.h>

namespace linli::ledger {
namespace {

using Quarters = std::chrono::duration<std::int64_t, std::ratio<900>>;

constexpr std::int64_t lanes = 4;
const std::string select_sum = "SELECT COALESCE(SUM(units), 0), COALESCE(SUM(amount), 0)";
const std::string in_span =
    " FROM ledger_sum WHERE kind = ? AND shop_id = ? AND quarter >= ? AND quarter < ?";
// All that moves a balance, payouts aside.
constexpr std::string_view is_earning = "kind IN ('redeemed', 'commission', 'released')";
constexpr std::string_view earned = "SUM(IF(kind = 'redeemed', amount, -amount))";

}  // namespace

void add_to_sums(sql::Connection& db, const Entry& entry) {
  const std::int64_t lane = entry.order_id.value_or(OrderId{}).value % lanes;
  db.execute(
      "INSERT INTO ledger_sum (shop_id, kind, quarter, merchant_id, lane, units, amount) VALUES (?, ?, ?, ?, ?, ?, ?) "
      "ON DUPLICATE KEY UPDATE units = units + VALUES(units), amount = amount + VALUES(amount)",
      entry.shop_id, entry.kind, Time(std::chrono::floor<Quarters>(entry.time)), entry.merchant_id, lane,
      entry.units, entry.amount);
  if (entry.from != Account::merchant && entry.to != Account::merchant) return;
  db.execute(
      "INSERT INTO ledger_balance (shop_id, merchant_id, lane, amount) VALUES (?, ?, ?, ?) "
      "ON DUPLICATE KEY UPDATE amount = amount + VALUES(amount)",
      entry.shop_id, entry.merchant_id, lane,
      entry.to == Account::merchant ? entry.amount.fen : -entry.amount.fen);
}

Sum total(sql::Connection& db, Kind kind, const Span& span) {
  return *db.query_one<Sum>(select_sum + in_span, kind, span);
}

Sum total_at(sql::Connection& db, Kind kind, const std::optional<std::vector<ShopId>>& shops, Time begin,
             Time end) {
  const std::string all = select_sum + " FROM ledger_sum WHERE kind = ? AND quarter >= ? AND quarter < ?";
  if (!shops) return *db.query_one<Sum>(all, kind, begin, end);
  return *db.query_one<Sum>(all + " AND shop_id" + sql::in(*shops), kind, begin, end, *shops);
}

std::vector<Slice> by_quarter(sql::Connection& db, Kind kind, const Span& span) {
  return db.query<Slice>("SELECT SUM(units), SUM(amount), quarter" + in_span + " GROUP BY quarter", kind,
                         span);
}

std::int64_t balance_of(sql::Connection& db, ShopId shop, MerchantId merchant) {
  return *db.query_one<std::int64_t>(
      "SELECT COALESCE(SUM(amount), 0) FROM ledger_balance WHERE shop_id = ? AND merchant_id IN (?, 0)", shop,
      merchant);
}

std::vector<Debt> earned_in(sql::Connection& db, const Span& span) {
  return db.query<Debt>(
      fmt::format("SELECT shop_id, merchant_id, {} FROM ledger_sum WHERE {} AND shop_id = ? "
                  "AND quarter >= ? AND quarter < ? GROUP BY shop_id, merchant_id",
                  earned, is_earning),
      span);
}

std::vector<Debt> unpaid_before(sql::Connection& db, Time time) {
  // One statement, so that a use which is being booked is in both parts or in neither.
  return db.query<Debt>(
      fmt::format(
          "SELECT shop_id, merchant_id, SUM(owed) - GREATEST(SUM(since), 0) AS due FROM "
          "(SELECT shop_id, merchant_id, amount AS owed, 0 AS since FROM ledger_balance UNION ALL "
          "SELECT shop_id, merchant_id, 0, {} FROM ledger_sum WHERE {} AND quarter >= ? GROUP BY shop_id, merchant_id) AS parts "
          "GROUP BY shop_id, merchant_id HAVING due <> 0 ORDER BY shop_id, merchant_id",
          earned, is_earning),
      time);
}

}  // namespace linli::ledger
