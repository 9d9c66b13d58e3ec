#pragma once

#include "platform/sql/listing.hpp"
#include "trade/bills/model.hpp"

namespace linli::bills::store {

// Books as much of its fees as an earlier check of that day has not.
void save(sql::Connection& db, const Bill& bill);
std::vector<Day> checked_since(sql::Connection& db, std::string_view provider, Day first);
// Newest first.
sql::Table<Bill> table(sql::Connection& db, Page page);

}  // namespace linli::bills::store
