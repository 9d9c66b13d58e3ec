#include "trade/orders/tally.hpp"

#include <map>

#include "trade/orders/model.hpp"

namespace linli::orders::tally {
namespace {

using Quarters = std::chrono::duration<std::int64_t, std::ratio<900>>;

constexpr std::int64_t lanes = 4;
const std::string in_span =
    " FROM trade_tally WHERE measure = ? AND shop_id = ? AND quarter >= ? AND quarter < ?";

}  // namespace

void add(sql::Connection& db, OrderId order, ShopId shop, Measure measure, Time time, Money amount) {
  db.execute(
      "INSERT INTO trade_tally (shop_id, measure, quarter, lane, orders, amount) VALUES (?, ?, ?, ?, 1, ?) "
      "ON DUPLICATE KEY UPDATE orders = orders + 1, amount = amount + ?",
      shop, measure, Time(std::chrono::floor<Quarters>(time)), order.value % lanes, amount, amount);
}

Sum total(sql::Connection& db, Measure measure, const Span& span) {
  return *db.query_one<Sum>("SELECT COALESCE(SUM(orders), 0), COALESCE(SUM(amount), 0)" + in_span, measure,
                            span);
}

std::vector<Slice> by_quarter(sql::Connection& db, Measure measure, const Span& span) {
  return db.query<Slice>("SELECT SUM(orders), SUM(amount), quarter" + in_span + " GROUP BY quarter", measure,
                         span);
}

}  // namespace linli::orders::tally
