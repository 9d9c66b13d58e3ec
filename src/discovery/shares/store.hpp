#pragma once

#include "discovery/shares/model.hpp"
#include "platform/sql/connection.hpp"

namespace linli::shares::store {

// What a link leads to.
struct Subject {
  ShopId shop;
  std::string title;
};
// Nothing for what is deleted or hidden.
std::optional<Subject> subject_of(sql::Connection& db, const Link& link);

struct Arrival {
  Link link;
  std::int64_t device = 0;
  std::optional<UserId> user;
  Time time;
};

// Safe to repeat. It ignores a link of nobody's, or to nothing. A guest's arrival becomes the user's when
// they repeat it after their login.
void note(sql::Connection& db, const Arrival& arrival);

// The link to which an order of that buyer and time is credited.
std::optional<Link> link_behind(sql::Connection& db, UserId buyer, Time placed);

// These return false if there were none.
bool move_some(sql::Connection& db, ShopId from, ShopId into);
// As the one who shared, and as the one who came.
bool remove_some_of(sql::Connection& db, UserId user);
bool remove_some_before(sql::Connection& db, Time time);

}  // namespace linli::shares::store
