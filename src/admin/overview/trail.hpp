#pragma once

#include "common/audit_trail/store.hpp"
#include "platform/http/paging.hpp"
#include "platform/sql/listing.hpp"

// The audit trail, with the names of the people and the shops in it.
namespace linli::overview {

struct TrailFilter : http::Paging {
  std::optional<ShopId> shop_id;
};
BOOST_DESCRIBE_STRUCT(TrailFilter, (http::Paging), (shop_id))

struct TrailEntry {
  std::int64_t id = 0;
  std::optional<UserId> actor_id;
  std::optional<std::string> actor_name;
  audit_trail::Action action{};
  std::optional<std::string> shop_name;
  AnyId subject_id;
  std::string detail;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(TrailEntry, (),
                      (id, actor_id, actor_name, action, shop_name, subject_id, detail, create_time))

struct TrailRow : TrailEntry {
  std::vector<audit_trail::Change> changes;
};
BOOST_DESCRIBE_STRUCT(TrailRow, (TrailEntry), (changes))

// Newest first, as far as it is about shops that the viewer manages.
Result<sql::Table<TrailRow>> trail_table(sql::Connection& db, UserId viewer, const TrailFilter& filter,
                                         Page page);

// Takes someone who leaves the site out of some of their deeds as staff, here and in the orders' histories.
// Returns false if there were none.
bool disown_some_deeds(sql::Connection& db, UserId leaver, Time now);

}  // namespace linli::overview
