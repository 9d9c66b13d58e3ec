#pragma once

#include "people/notifications/model.hpp"
#include "platform/json/fields.hpp"
#include "trade/ledger/terms.hpp"
#include "trade/statements/statements.hpp"

// A run pays every merchant what it earned up to a day and has not been paid. What a merchant owes the site
// is taken off, or else waits for a later run. All of it joins the caller's transaction.
namespace linli::payouts {

// To a merchant, or to a shop that has none.
struct Due : ledger::BankAccount {
  std::string payee;
  std::optional<MerchantId> merchant_id;
  std::optional<ShopId> shop_id;
  std::int64_t amount = 0;
};
BOOST_DESCRIBE_STRUCT(Due, (ledger::BankAccount), (payee, merchant_id, shop_id, amount))

// The transfer of one that is `cancelled` failed, and its amount is owed again.
BOOST_DEFINE_ENUM_CLASS(State, waiting, paid, cancelled)

struct Payout : Due {
  PayoutId id = {};
  State state = State::waiting;
  std::optional<std::string> reference = std::nullopt;  // The bank's.
};
BOOST_DESCRIBE_STRUCT(Payout, (Due), (id, state, reference))

struct Preview {
  std::optional<Day> from;  // The day after the last run's.
  Day to;
  std::int64_t total = 0;
  std::vector<Due> payouts;
  std::vector<Due> debtors;  // Those that owe the site, with negative amounts.
};
BOOST_DESCRIBE_STRUCT(Preview, (), (from, to, total, payouts, debtors))

struct Run {
  PayoutRunId id;
  std::optional<Day> from;
  Day to;
  std::int64_t total = 0;
  std::int64_t count = 0;
  std::int64_t waiting = 0;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(Run, (), (id, from, to, total, count, waiting, create_time))

struct NewRun {
  Day to;
  std::optional<std::int64_t> seen_total;
};
BOOST_DESCRIBE_STRUCT(NewRun, (), (to, seen_total))

struct Reference {
  PayoutId id;
  json::Line<1, 64> reference;
  std::optional<json::Line<1, 64>> replaces;  // The one on record, to correct it.
};
BOOST_DESCRIBE_STRUCT(Reference, (), (id, reference, replaces))

struct Voiding {
  PayoutRunId id;
  PayoutId payout_id;
  json::Text<1, 255> reason;
  std::optional<json::Line<1, 64>> seen_reference;  // Needed for one that has been transferred.
};
BOOST_DESCRIBE_STRUCT(Voiding, (), (id, payout_id, reason, seen_reference))

Result<Preview> preview(sql::Connection& db, Day to, const Zone& zone, Time now);
// A repeat gives the same run. That of the latest adds the payouts that have been cancelled since.
Result<PayoutRunId> run(sql::Connection& db, UserId actor, const NewRun& wish, const Zone& zone, Time now);
Result<> record(sql::Connection& db, UserId actor, PayoutRunId run, const std::vector<Reference>& references,
                Time now);
Result<> cancel(sql::Connection& db, UserId actor, const Voiding& wish, Time now);

// Newest first.
sql::Table<Run> run_table(sql::Connection& db, Page page);
Result<sql::Table<Payout>> payout_table(sql::Connection& db, PayoutRunId run, Page page);
// The run's waiting payouts, as CSV.
Result<std::string> bank_file(sql::Connection& db, PayoutRunId run, bool in_english);
// Of the merchant's waiting payouts.
void change_account(sql::Connection& db, MerchantId merchant, const ledger::BankAccount& account);
std::int64_t count_waiting(sql::Connection& db);

// The merchant's owners. A notice needs a shop, and gets the first.
void tell_owners(sql::Connection& db, MerchantId merchant, notifications::Kind kind,
                 const std::string& detail, Time now);

// For a shop's statement and its settling.
std::vector<statements::Settlement> settlements_in(sql::Connection& db, const statements::Period& period);
// Whoever pays out holds this until their transaction ends.
void take_turn(sql::Connection& db);
ledger::Entry entry_for(const ledger::Debt& debt, Time now);

}  // namespace linli::payouts
