#include "workflows/console/statements.hpp"

#include <fmt/core.h>

#include "features/audit_trail/store.hpp"
#include "features/shops/service.hpp"

namespace linli::console {
namespace {

using std::chrono::days;

// The rows of one shop that count, the column that dates them, and the one to add up.
struct Measure {
  std::string_view rows;
  std::string_view time;
  std::string_view amount = "pay_value";
};

constexpr Measure sold{"voucher_order WHERE TRUE", "paid_at"};
constexpr Measure redeemed{"voucher_order WHERE TRUE", "used_at"};
constexpr Measure refunded{"voucher_order WHERE TRUE", "refunded_at"};
constexpr Measure collected{"voucher_order WHERE paid_at_counter", "used_at"};
constexpr Measure owed{"voucher_order WHERE NOT paid_at_counter", "used_at"};
constexpr Measure reviewed{"review WHERE NOT is_hidden", "created_at", "stars"};

struct Slice : Sum {
  Time time;
};
BOOST_DESCRIBE_STRUCT(Slice, (Sum), (time))

// One for each day of the period.
std::vector<Sum> by_day(sql::Connection& db, const Measure& measure, const Period& period, const Zone& zone) {
  // MySQL may know no zones, but in all of them a day begins on a quarter of an hour.
  const std::string select = fmt::format(
      "SELECT COUNT(*), SUM({0}), MIN({1}) FROM {2} AND shop_id = ? AND {1} >= ? AND {1} < ? GROUP BY TO_SECONDS({1}) DIV 900",
      measure.amount, measure.time, measure.rows);
  std::vector<Sum> sums((period.to - period.from).count() + 1);
  for (const Slice& slice :
       db.query<Slice>(select, period.id, zone.start_of(period.from), zone.start_of(period.to + days{1}))) {
    Sum& sum = sums.at((zone.day_of(slice.time) - period.from).count());
    sum = {sum.count + slice.count, sum.amount + slice.amount};
  }
  return sums;
}

Sum total(sql::Connection& db, const Measure& measure, const Period& period, const Zone& zone) {
  Sum all;
  for (const Sum& day : by_day(db, measure, period, zone))
    all = {all.count + day.count, all.amount + day.amount};
  return all;
}

std::vector<Settlement> settlements_in(sql::Connection& db, const Period& period) {
  return db.query<Settlement>(
      "SELECT first_day, last_day, amount, created_at FROM settlement "
      "WHERE shop_id = ? AND last_day >= ? AND first_day <= ? ORDER BY first_day",
      period);
}

Result<> check(sql::Connection& db, const Period& period) {
  if (period.to < period.from) return refuse_field("to", "不能早于 from", "must not be before from");
  if (period.to - period.from >= days{366})
    return refuse_field("to", "与 from 最多相隔一年", "must be within a year of from");
  if (!shops::store::find(db, period.id)) return shops::no_such_shop();
  return {};
}

}  // namespace

Result<Statement> statement_for(sql::Connection& db, const Period& period, const Zone& zone) {
  LINLI_TRY(check(db, period));
  const auto of = [&](const Measure& measure) { return total(db, measure, period, zone); };
  return Statement{of(sold), of(redeemed), of(refunded), of(collected), of(owed), settlements_in(db, period)};
}

Result<std::vector<DayFigures>> figures_by_day(sql::Connection& db, const Period& period, const Zone& zone) {
  LINLI_TRY(check(db, period));
  const auto sales = by_day(db, sold, period, zone);
  const auto uses = by_day(db, redeemed, period, zone);
  const auto reviews = by_day(db, reviewed, period, zone);
  std::vector<DayFigures> figures;
  figures.reserve(sales.size());
  for (std::size_t i = 0; i < sales.size(); ++i) {
    figures.push_back({period.from + days{i}, sales[i], uses[i], reviews[i].count, reviews[i].amount});
  }
  return figures;
}

Result<> settle(sql::Connection& db, UserId admin, const Period& period, const Zone& zone, Time now) {
  LINLI_TRY(check(db, period));
  if (period.to >= zone.day_of(now))
    return refuse_field("to", "必须是已经结束的一天", "must be a day that has ended");
  shops::store::lock(db, period.id);
  if (const auto earlier = settlements_in(db, period); !earlier.empty()) {
    if (earlier.front().from == period.from && earlier.front().to == period.to) return {};
    const std::string span = format_day(earlier.front().from) + " – " + format_day(earlier.front().to);
    return refuse("already_settled", span + " 已结算", span + " has already been settled");
  }
  const Money amount{total(db, owed, period, zone).amount};
  db.execute(
      "INSERT INTO settlement (shop_id, first_day, last_day, amount, created_at) VALUES (?, ?, ?, ?, ?)",
      period, amount, now);
  audit_trail::record(
      db,
      {admin, audit_trail::Action::statement_settled, period.id, period.id.value,
       fmt::format("{} – {}: ¥{}", format_day(period.from), format_day(period.to), format_yuan(amount))},
      now);
  return {};
}

}  // namespace linli::console
