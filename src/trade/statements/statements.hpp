#pragma once

#include "core/result.hpp"
#include "core/zone.hpp"
#include "platform/sql/connection.hpp"
#include "trade/orders/tally.hpp"

// A shop's figures over days in the site's zone. Amounts are in fen.
namespace linli::statements {

struct Period {
  ShopId id;
  Day from;
  Day to;  // The last day inside it.
};
BOOST_DESCRIBE_STRUCT(Period, (), (id, from, to))

using orders::tally::Sum;

struct Settlement {
  Day from;
  Day to;
  std::int64_t amount = 0;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(Settlement, (), (from, to, amount, create_time))

// Each order counts on the day of its event, so the figures of a period that has ended never change.
struct Statement {
  Sum sold;      // Paid, online or at the counter.
  Sum redeemed;  // Each visit of a card counts, with its share of the price, at the branch that took it.
  Sum refunded;
  Sum collected;                        // Redeemed, and paid to the shop at its counter.
  Sum owed;                             // Redeemed, and paid to the site.
  std::vector<Settlement> settlements;  // Those that overlap the period.
};
BOOST_DESCRIBE_STRUCT(Statement, (), (sold, redeemed, refunded, collected, owed, settlements))

// Refuses an unknown shop, and a period of more than a year.
Result<> check(sql::Connection& db, const Period& period);
orders::tally::Span span_of(const Period& period, const Zone& zone);

Result<Statement> statement_for(sql::Connection& db, const Period& period, const Zone& zone);

// Records that what is owed has been paid out. No day is settled twice, or before it has ended.
Result<> settle(sql::Connection& db, UserId admin, const Period& period, const Zone& zone, Time now);

}  // namespace linli::statements
