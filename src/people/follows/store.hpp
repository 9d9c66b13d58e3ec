#pragma once

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/page.hpp"
#include "platform/events/topic.hpp"
#include "platform/sql/connection.hpp"

namespace linli::follows {

struct Counts {
  std::int64_t followers = 0;
  std::int64_t following = 0;
};
BOOST_DESCRIBE_STRUCT(Counts, (), (followers, following))

}  // namespace linli::follows

namespace linli::follows::store {

struct FollowChanged {
  UserId follower;
  UserId followee;
};
BOOST_DESCRIBE_STRUCT(FollowChanged, (), (follower, followee))
inline constexpr events::Topic<FollowChanged> follow_changed{"follow.changed"};

// For other modules' joins.
inline const std::string view = "(SELECT follower_id, followee_id, created_at FROM follow)";

struct Follower {
  UserId user;
  Time since;
};
BOOST_DESCRIBE_STRUCT(Follower, (), (user, since))

struct Followee {
  UserId user;
  std::int64_t following = 0;
};
BOOST_DESCRIBE_STRUCT(Followee, (), (user, following))

// Nothing for someone who has never followed or been followed.
std::optional<Counts> counts_of(sql::Connection& db, UserId user);

// Newest first.
std::vector<Follower> followers_of(sql::Connection& db, UserId user, Page page);
std::vector<UserId> followed_by(sql::Connection& db, UserId user, Page page);

std::vector<UserId> followed_among(sql::Connection& db, UserId user, const std::vector<UserId>& others);
std::vector<UserId> followed_by_both(sql::Connection& db, UserId one, UserId other);
std::vector<UserId> followed_only_by(sql::Connection& db, UserId one, UserId other);
std::vector<Followee> latest_followees_of(sql::Connection& db, UserId user, std::int64_t count);
// By id. It reads at most as many rows as the user follows people.
std::vector<UserId> also_following(sql::Connection& db, UserId user, UserId other, Page page);

// Returns whether that changed anything, and then publishes the event.
bool set(sql::Connection& db, UserId follower, UserId followee, bool follows, Time now);

// Of the follows from and to the person. Returns false if there were none.
bool remove_some_of(sql::Connection& db, UserId user, Time now);

}  // namespace linli::follows::store
