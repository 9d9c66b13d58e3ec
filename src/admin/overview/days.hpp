#pragma once

#include "trade/ledger/sums.hpp"
#include "trade/statements/statements.hpp"

namespace linli::overview {

// One day of a shop, in the site's zone.
struct DayFigures {
  Day day;
  ledger::Sum sold;
  ledger::Sum redeemed;
  std::int64_t reviews = 0;
  std::int64_t stars = 0;  // Their sum.
};
BOOST_DESCRIBE_STRUCT(DayFigures, (), (day, sold, redeemed, reviews, stars))

// For the shop's owner.
Result<std::vector<DayFigures>> figures_by_day(sql::Connection& db, UserId viewer,
                                               const statements::Period& period, const Zone& zone);

}  // namespace linli::overview
