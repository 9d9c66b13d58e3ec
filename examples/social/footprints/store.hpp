#pragma once

#include <vector>

#include "core/ids.hpp"
#include "platform/sql/connection.hpp"

// Each of these joins the caller's transaction, and is safe to repeat.
namespace linli::footprints::store {

void add(sql::Connection& db, UserId user, ShopId shop);
void remove(sql::Connection& db, UserId user, ShopId shop);
// By id.
std::vector<ShopId> shops_of(sql::Connection& db, UserId user);
// Returns false if there were none.
bool remove_all_of(sql::Connection& db, UserId user);

}  // namespace linli::footprints::store
