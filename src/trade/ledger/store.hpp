#pragma once

#include <vector>

#include "platform/sql/listing.hpp"
#include "trade/ledger/sums.hpp"

namespace linli::ledger {

// Joins the transaction of the change that causes it.
void post(sql::Connection& db, const Entry& entry);

// Corrects all that one use of a locked order has booked, and gives the corrections.
std::vector<Entry> take_back_use(sql::Connection& db, OrderId order, std::int64_t visit, Time now);

// For the entries that move a shop's balance. Zero if it has none.
MerchantId merchant_of(sql::Connection& db, ShopId shop);

struct EntryRow {
  std::int64_t id = 0;
  Kind kind{};
  Account from{};
  Account to{};
  std::int64_t amount = 0;
  std::optional<OrderId> order_id;
  Time time;
};
BOOST_DESCRIBE_STRUCT(EntryRow, (), (id, kind, from, to, amount, order_id, time))

// Oldest first.
std::vector<EntryRow> entries_of(sql::Connection& db, OrderId order);
// Newest first.
sql::Table<EntryRow> entry_table(sql::Connection& db, const std::vector<Kind>& kinds, const Span& span,
                                 Page page);

// For other modules' joins.
inline const std::string view =
    "(SELECT kind, from_account, to_account, amount AS moved, shop_id AS booked_at, order_id, payment_id FROM ledger_entry)";

}  // namespace linli::ledger
