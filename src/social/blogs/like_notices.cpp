#include "social/blogs/like_notices.hpp"

#include <algorithm>

#include "people/notifications/store.hpp"
#include "social/blogs/store.hpp"
#include "social/likes/store.hpp"

namespace linli::blogs {
namespace {

constexpr std::int64_t blogs_told_per_round = 25;

void tell_author(sql::Connection& db, const Blog& blog, Time now) {
  const auto admirers = likes::store::admirers_of(db, blog.id, blog.user_id);
  if (!admirers) return;
  const notifications::Notice notice{.kind = notifications::Kind::like,
                                     .subject_id = {blog.id.value},
                                     .detail = blog.title,
                                     .actor_id = admirers->latest};
  // The other parts of a blog are its comments, of which none has the id zero.
  notifications::store::send_summary(db, blog.user_id, notice, admirers->count, now,
                                     store::cause_of(blog.id).part(0));
}

void tell_some_authors(sql::Connection& db, Time now) {
  auto ids = likes::store::some_untold(db, blogs_told_per_round);
  if (ids.empty()) return;
  // Blogs are locked before their tallies, as everywhere, and in one order, since any process may be here.
  std::ranges::sort(ids);
  std::vector<Blog> shown;
  for (const BlogId id : ids) {
    if (auto blog = store::lock(db, id)) shown.push_back(std::move(*blog));
  }
  likes::store::mark_told(db, ids);
  for (const Blog& blog : shown) tell_author(db, blog, now);
}

}  // namespace

Task<> tell_authors_of_likes(Runtime runtime) {
  return runtime.sql.transaction(
      [now = runtime.clock.now()](sql::Connection& db) { tell_some_authors(db, now); });
}

}  // namespace linli::blogs
