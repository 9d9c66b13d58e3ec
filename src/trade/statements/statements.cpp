#include "trade/statements/statements.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/audit_trail/store.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"

namespace linli::statements {
namespace {

using orders::tally::Measure;
using orders::tally::Span;
using std::chrono::days;

constexpr days longest_period{366};

std::vector<Settlement> settlements_in(sql::Connection& db, const Period& period) {
  // None is longer than the longest period, which spares reading the older ones.
  return db.query<Settlement>(
      "SELECT first_day, last_day, amount, created_at FROM settlement "
      "WHERE shop_id = ? AND last_day >= ? AND first_day <= ? AND first_day > ? ORDER BY first_day",
      period, Day{period.from - longest_period});
}

}  // namespace

Result<> check(sql::Connection& db, const Period& period) {
  if (period.to < period.from) return refuse_field("to", "不能早于 from", "must not be before from");
  if (period.to - period.from >= longest_period)
    return refuse_field("to", "与 from 最多相隔一年", "must be within a year of from");
  if (!shops::store::find(db, period.id)) return shops::no_such_shop();
  return {};
}

Span span_of(const Period& period, const Zone& zone) {
  return {.shop = period.id, .begin = zone.start_of(period.from), .end = zone.start_of(period.to + days{1})};
}

Result<Statement> statement_for(sql::Connection& db, const Period& period, const Zone& zone) {
  LINLI_TRY(check(db, period));
  const auto of = [&](Measure measure) { return orders::tally::total(db, measure, span_of(period, zone)); };
  const Sum collected = of(Measure::collected);
  const Sum owed = of(Measure::owed);
  return Statement{.sold = of(Measure::sold),
                   .redeemed = collected + owed,
                   .refunded = of(Measure::refunded),
                   .collected = collected,
                   .owed = owed,
                   .settlements = settlements_in(db, period)};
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
  const Money amount{orders::tally::total(db, Measure::owed, span_of(period, zone)).amount};
  db.execute(
      "INSERT INTO settlement (shop_id, first_day, last_day, amount, created_at) VALUES (?, ?, ?, ?, ?)",
      period, amount, now);
  audit_trail::record(db,
                      {.actor = admin,
                       .action = audit_trail::Action::statement_settled,
                       .shop = period.id,
                       .subject = period.id.value,
                       .detail = fmt::format("{} – {}: ¥{}", format_day(period.from), format_day(period.to),
                                             format_yuan(amount))},
                      now);
  return {};
}

}  // namespace linli::statements
