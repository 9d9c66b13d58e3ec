#include "discovery/for_you/store.hpp"

#include <fmt/format.h>

#include "shops/shops/store.hpp"
#include "social/blogs/store.hpp"
#include "social/likes/store.hpp"
#include "social/subscriptions/store.hpp"

namespace linli::for_you::store {

std::vector<Candidate> candidates_below(sql::Connection& db, BlogId id, bool surplus, std::int64_t count) {
  return db.query<Candidate>(
      fmt::format(
          "SELECT blog.id, created_at, likes, comments, type_id, longitude, latitude, user_id FROM {} AS blog "
          "STRAIGHT_JOIN {} AS tally ON blog_id = blog.id LEFT JOIN {} AS shop ON shop.id = shop_id "
          "WHERE is_surplus = ? AND blog.id < ? ORDER BY blog.id DESC LIMIT ?",
          blogs::store::shown_view, likes::store::tally_view, shops::store::view),
      surplus, id, count);
}

BlogId beyond_newest_surplus(sql::Connection& db) {
  const std::string select = "SELECT id + 1 FROM " + blogs::store::shown_view +
                             " AS blog WHERE is_surplus = TRUE ORDER BY id DESC LIMIT 1";
  return db.query_one<BlogId>(select).value_or(BlogId{});
}

std::vector<ShopTypeId> categories_liked_by(sql::Connection& db, UserId user) {
  return db.query<ShopTypeId>(
      fmt::format(
          "SELECT type_id FROM (SELECT blog_id FROM {0} AS liked WHERE user_id = ? ORDER BY changed_ms DESC LIMIT 50) AS latest "
          "JOIN {1} AS blog ON blog.id = blog_id JOIN {2} AS shop ON shop.id = shop_id UNION ALL "
          "SELECT type_id FROM (SELECT shop_id FROM {3} AS subscribed WHERE user_id = ? ORDER BY created_at DESC LIMIT 20) AS latest "
          "JOIN {2} AS shop ON shop.id = shop_id",
          likes::store::view, blogs::store::view, shops::store::view, subscriptions::store::view),
      user, user);
}

}  // namespace linli::for_you::store
