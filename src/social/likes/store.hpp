#pragma once

#include <map>

#include "core/page.hpp"
#include "platform/events/topic.hpp"
#include "platform/sql/connection.hpp"
#include "social/likes/model.hpp"

namespace linli::likes::store {

inline constexpr events::Topic<Like> like_made{"like"};  // set.lua writes these to a stream.
inline constexpr events::Topic<BlogId> tally_opened{"likes.opened"};
inline constexpr events::Topic<BlogId> likes_outdated{"likes.outdated"};  // They were changed past Redis.

// For other modules' joins.
inline const std::string view = "(SELECT blog_id, user_id, changed_ms FROM blog_like WHERE liked)";
inline const std::string tally_view = "(SELECT blog_id, likes FROM like_tally)";

// A blog can be liked from open() until close(). `base` is how many likes it starts with.
void open(sql::Connection& db, BlogId blog, std::int64_t base);
void close(sql::Connection& db, BlogId blog);
// A hidden blog keeps its likes, and otherwise counts as closed.
void set_hidden(sql::Connection& db, BlogId blog, bool hidden);
// Deletes some of a closed blog's likes, and publishes the event again if there are more.
void purge_if_closed(sql::Connection& db, BlogId blog);

std::vector<Tally> tallies(sql::Connection& db, const std::vector<BlogId>& blogs);
std::vector<BlogId> liked_among(sql::Connection& db, UserId user, const std::vector<BlogId>& blogs);
std::vector<UserId> first_likers(sql::Connection& db, BlogId blog, std::int64_t count);
std::vector<std::int64_t> most_liked(sql::Connection& db, Page page);

// Raises the blogs' epochs. Gives the tallies of those that are open.
std::vector<Tally> begin_epoch(sql::Connection& db, const std::vector<BlogId>& blogs);
// By blog, then user.
std::vector<Like> likers_after(sql::Connection& db, const std::vector<BlogId>& blogs, const Like& after,
                               std::int64_t count);

// A like from before its blog's last load, which Redis therefore lacks.
struct LateLike {
  Like like;
  std::int64_t blog_epoch = 0;
};

// Stores each like that is newer than its row, and counts the rows that really changed. Late likes are
// returned instead, until `replayed_in` says that they were made again in their blog's present epoch.
std::vector<LateLike> record(sql::Connection& db, const std::vector<Like>& likes,
                             const std::map<BlogId, std::int64_t>& replayed_in = {});

// The blogs that have been liked since mark_told(), those that have waited longest first.
std::vector<BlogId> some_untold(sql::Connection& db, std::int64_t count);
void mark_told(sql::Connection& db, const std::vector<BlogId>& blogs);

// Those who like a blog, apart from its author. Nothing if there are none.
struct Admirers {
  UserId latest;
  std::int64_t count = 0;
};
std::optional<Admirers> admirers_of(sql::Connection& db, BlogId blog, UserId author);

// For an import: gives one of the base's likes a liker. Returns false if the user has a row already.
bool adopt(sql::Connection& db, BlogId blog, UserId user, Time time);

// Returns false if there were none.
bool remove_some_by(sql::Connection& db, UserId user);

}  // namespace linli::likes::store
