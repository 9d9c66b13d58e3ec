#pragma once

#include "people/follows/service.hpp"
#include "social/blogs/pages.hpp"
#include "social/feed/inbox.hpp"
#include "social/feed/store.hpp"

// The blogs of those whom a reader follows. docs/social.md describes how they get there.
namespace linli::feed {

struct Options {
  std::int64_t big_author_followers = 0;
  Millis active_window{};
  std::int64_t inbox_length = 0;
};

// The stock cursor: take the posts at or before the time `lastId`, then skip `offset` of them.
struct Cursor {
  std::optional<std::int64_t> last_id;
  std::optional<json::Integer<0, 1000>> offset;  // Within one millisecond. Each post that it skips is read.
  std::optional<json::Integer<1, 1'000'000>> size;

  Time until() const;
};
BOOST_DESCRIBE_STRUCT(Cursor, (), (last_id, offset, size))

struct FeedPage {
  std::vector<blog_pages::BlogView> list;
  std::int64_t min_time = 0;
  std::int64_t offset = 0;
};
BOOST_DESCRIBE_STRUCT(FeedPage, (), (list, min_time, offset))

class Service {
 public:
  Service(Runtime runtime, blogs::Service& blogs, follows::Service& follows, blog_pages::Service& pages,
          Options options);

  // Nothing when no post is left.
  Task<std::optional<FeedPage>> read(UserId reader, Cursor cursor);

  // The reader's next page shows the change.
  Task<Result<>> set_follow(UserId reader, UserId author, bool follows);

  std::vector<events::Topic> topics();

 private:
  Task<> note_seen(UserId reader);
  Task<std::optional<std::vector<Post>>> merge(UserId reader, Time until, std::int64_t count);

  Task<> fan_out_all(std::span<const std::string> events);
  Task<> fan_out(BlogId blog, store::Recipient after);
  Task<> on_follows_changed(std::span<const std::string> events);

  Runtime runtime_;
  blogs::Service& blogs_;
  follows::Service& follows_;
  blog_pages::Service& pages_;
  const Options options_;
  Inboxes inboxes_;
  cache::Cache big_authors_;
};

void add_routes(http::Routes& routes, Service& feed);

}  // namespace linli::feed
