#pragma once

#include "core/result.hpp"
#include "core/zone.hpp"
#include "platform/http/paging.hpp"
#include "platform/sql/connection.hpp"
#include "trade/ledger/store.hpp"

// A shop's figures over days in the site's zone. Amounts are in fen.
namespace linli::statements {

struct Period {
  ShopId id;
  Day from;
  Day to;  // The last day inside it.
};
BOOST_DESCRIBE_STRUCT(Period, (), (id, from, to))

using ledger::Sum;

struct Settlement {
  Day from;
  Day to;
  std::int64_t amount = 0;
  Time create_time;
  std::optional<PayoutId> payout_id;  // Set if a payout run made it, which pays all that is left up to `to`.
  bool is_waiting = false;            // For its bank transfer.
};
BOOST_DESCRIBE_STRUCT(Settlement, (), (from, to, amount, create_time, payout_id, is_waiting))

// Each entry counts on its own day, a correction too, so the figures of a period that has ended never change.
struct Statement {
  Sum sold;      // Paid, online or at the counter.
  Sum redeemed;  // Each visit of a card counts, with its share of the price, at the branch that took it.
  Sum refunded;
  Sum collected;                // Redeemed, and paid to the shop at its counter.
  Sum owed;                     // Redeemed and paid online, less the commission and what was released.
  std::int64_t commission = 0;  // On all that was redeemed.
  std::int64_t released = 0;    // What went straight to the merchant's own account.
  std::int64_t balance = 0;     // What the site owes now, for all time and after payouts.
  std::vector<Settlement> settlements;  // Those that overlap the period.
};
BOOST_DESCRIBE_STRUCT(Statement, (),
                      (sold, redeemed, refunded, collected, owed, commission, released, balance, settlements))

BOOST_DEFINE_ENUM_CLASS(Figure, sold, redeemed, collected, owed, refunded, commission, released, paid_out)

struct FigureQuery : Period, http::Paging {
  Figure figure{};
};
BOOST_DESCRIBE_STRUCT(FigureQuery, (Period, http::Paging), (figure))

struct TitledEntry : ledger::EntryRow {
  std::optional<std::string> title;
};
BOOST_DESCRIBE_STRUCT(TitledEntry, (ledger::EntryRow), (title))

// Refuses an unknown shop, and a period of more than a year.
Result<> check(sql::Connection& db, const Period& period);
ledger::Span span_of(const Period& period, const Zone& zone);

Result<Statement> statement_for(sql::Connection& db, const Period& period, const Zone& zone);

// The entries that a figure adds up, newest first.
Result<sql::Table<TitledEntry>> entries_behind(sql::Connection& db, const FigureQuery& query,
                                               const Zone& zone, Page page);

// Records that what is owed has been paid out. No day is settled twice, or before it has ended.
Result<> settle(sql::Connection& db, UserId admin, const Period& period, const Zone& zone, Time now);

}  // namespace linli::statements
