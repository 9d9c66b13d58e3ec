#pragma once

#include "discovery/banners/model.hpp"
#include "platform/events/topic.hpp"
#include "platform/sql/listing.hpp"

// Every write publishes the event.
namespace linli::banners::store {

inline constexpr events::Topic<BannerId> banner_changed{"banner.changed"};

std::vector<Banner> find_all(sql::Connection& db, const std::vector<std::int64_t>& ids);
std::optional<Banner> lock(sql::Connection& db, BannerId id);
// The first hundred to begin.
std::vector<Banner> ending_after(sql::Connection& db, Time time);
// Newest first.
sql::Table<Banner> table(sql::Connection& db, Page page);

// An id of zero lets the database choose.
BannerId put(sql::Connection& db, const Banner& banner, Time now);
void remove(sql::Connection& db, BannerId id, Time now);

}  // namespace linli::banners::store
