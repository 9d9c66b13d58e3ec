#include "admin/overview/days.hpp"

#include "shops/merchants/staff.hpp"
#include "social/reviews/store.hpp"

namespace linli::overview {
namespace {

using ledger::Kind;
using ledger::Slice;
using ledger::Sum;

// One for each day of the period.
std::vector<Sum> by_day(const std::vector<Slice>& slices, const statements::Period& period,
                        const Zone& zone) {
  std::vector<Sum> sums((period.to - period.from).count() + 1);
  for (const Slice& slice : slices) {
    Sum& sum = sums.at((zone.day_of(slice.time) - period.from).count());
    sum = sum + slice;
  }
  return sums;
}

}  // namespace

Result<std::vector<DayFigures>> figures_by_day(sql::Connection& db, UserId viewer,
                                               const statements::Period& period, const Zone& zone) {
  LINLI_TRY(staff::require(db, viewer, period.id, Access::book_reader));
  LINLI_TRY(statements::check(db, period));
  const ledger::Span span = statements::span_of(period, zone);
  const auto of = [&](Kind kind) { return by_day(ledger::by_quarter(db, kind, span), period, zone); };
  const auto sales = of(Kind::sold);
  const auto collected = of(Kind::collected);
  const auto online = of(Kind::redeemed);
  const auto reviewed = by_day(reviews::store::by_quarter(db, span), period, zone);

  std::vector<DayFigures> figures;
  figures.reserve(sales.size());
  for (std::size_t i = 0; i < sales.size(); ++i) {
    figures.push_back({.day = period.from + std::chrono::days{i},
                       .sold = sales[i],
                       .redeemed = collected[i] + online[i],
                       .reviews = reviewed[i].count,
                       .stars = reviewed[i].amount});
  }
  return figures;
}

}  // namespace linli::overview
