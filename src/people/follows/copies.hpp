#pragma once

#include <fmt/format.h>

#include "core/lists.hpp"
#include "people/follows/store.hpp"
#include "platform/cache/mirror.hpp"

// What Redis keeps of who follows whom.
namespace linli::follows {

inline constexpr std::int64_t recent_followers_kept = 200;

// All of these share a hash tag, so that any two can be intersected.
inline std::string following_key(UserId user) {
  return fmt::format("{{following}}:{}", user.value);
}
inline std::string followers_key(UserId user) {
  return fmt::format("followers:{{{}}}", user.value);
}

inline cache::Mirror::Copy following_of(UserId user) {
  return {following_key(user), [user](sql::Connection& db) {
            // An import may have brought more than the limit.
            return list_of(store::followed_by(db, user, {0, std::numeric_limits<std::int32_t>::max()}),
                           [](UserId followee) { return std::to_string(followee.value); });
          }};
}

inline cache::Mirror::Copy recent_followers_of(UserId user) {
  return {
      followers_key(user), [user](sql::Connection& db) {
        std::vector<std::string> members;
        for (const store::Follower& follower : store::followers_of(db, user, {0, recent_followers_kept})) {
          // Padded, so that ties fall as they do in MySQL.
          members.insert(members.end(), {std::to_string(epoch_ms(follower.since)),
                                         fmt::format("{:019}", follower.user.value)});
        }
        return members;
      }};
}

}  // namespace linli::follows
