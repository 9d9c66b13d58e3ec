#pragma once

#include "discovery/for_you/score.hpp"
#include "platform/sql/connection.hpp"

// It has no tables of its own, and reads those of others through their views.
namespace linli::for_you::store {

// Newest first.
std::vector<Candidate> candidates_below(sql::Connection& db, BlogId id, bool surplus, std::int64_t count);
// Zero if no blog is surplus.
BlogId beyond_newest_surplus(sql::Connection& db);
// One for each of the person's latest likes and subscriptions.
std::vector<ShopTypeId> categories_liked_by(sql::Connection& db, UserId user);

}  // namespace linli::for_you::store
