#include "trade/orders/tally.hpp"

#include <map>

#include "trade/orders/model.hpp"

namespace linli::orders::tally {
namespace {

using Quarters = std::chrono::duration<std::int64_t, std::ratio<900>>;

constexpr std::int64_t lanes = 4;
const std::string in_span =
    " FROM trade_tally WHERE measure = ? AND shop_id = ? AND quarter >= ? AND quarter < ?";

struct Counted : Milestones {
  ShopId shop_id;
  Money pay_value;
  bool paid_at_counter = false;
};
BOOST_DESCRIBE_STRUCT(Counted, (Milestones), (shop_id, pay_value, paid_at_counter))

Counted lock_counted(sql::Connection& db, OrderId id) {
  return db
      .query_one<Counted>(
          "SELECT paid_at, used_at, refunded_at, shop_id, pay_value, paid_at_counter FROM voucher_order "
          "WHERE id = ? FOR UPDATE",
          id)
      .value();
}

// How many orders each measure gains in each quarter. Sorted, so that everyone locks in the same order.
using Gains = std::map<std::pair<Measure, Time>, std::int64_t>;

void add_milestones(Gains& gains, const Counted& order, std::int64_t sign) {
  const auto add = [&](Measure measure, std::optional<Time> time) {
    if (time) gains[{measure, std::chrono::floor<Quarters>(*time)}] += sign;
  };
  add(Measure::sold, order.paid_at);
  add(order.paid_at_counter ? Measure::collected : Measure::owed, order.used_at);
  add(Measure::refunded, order.refunded_at);
}

}  // namespace

void keep_in_step(sql::Connection& db, OrderId id, const std::function<void()>& write) {
  Gains gains;
  add_milestones(gains, lock_counted(db, id), -1);
  write();
  const Counted order = lock_counted(db, id);
  add_milestones(gains, order, 1);

  for (const auto& [key, count] : gains) {
    if (count == 0) continue;
    const Sum gain{count, count * order.pay_value.fen};
    db.execute(
        "INSERT INTO trade_tally (shop_id, measure, quarter, lane, orders, amount) VALUES (?, ?, ?, ?, ?, ?) "
        "ON DUPLICATE KEY UPDATE orders = orders + ?, amount = amount + ?",
        order.shop_id, key.first, key.second, id.value % lanes, gain, gain);
  }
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
