#include "features/likes/service.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "features/likes/keys.hpp"
#include "features/likes/loader.hpp"
#include "features/likes/scripts.hpp"
#include "features/likes/store.hpp"

namespace linli::likes {
namespace {

using redis::Command;

constexpr std::int64_t likers_shown = 5;
// The head of the most-liked list is one cache entry.
constexpr std::int64_t top_entry = 0;
constexpr std::int64_t top_length = 100;
constexpr Millis toggle_patience{1500};
constexpr Millis toggle_pause{5};

std::optional<std::string> load_top(sql::Connection& db, std::int64_t /*entry*/) {
  return join_integers(store::most_liked(db, {0, top_length}));
}

}  // namespace

Service::Service(Runtime runtime)
    : runtime_(runtime),
      top_(runtime.make_cache({"most-liked", cache::one_by_one(load_top)})),
      consumer_(runtime.redis, runtime.sql, runtime.carried(like_topic()),
                events::streams_of(keys::partitions, keys::log)) {}

Task<bool> Service::toggle(BlogId blog, UserId user) {
  const auto deadline = Steady::now() + toggle_patience;
  for (int attempt = 0; !co_await set(blog, user, epoch_ms(runtime_.clock.now()), "toggle"); ++attempt) {
    if (Steady::now() > deadline) throw Unavailable("the blog's likes are still being loaded");
    if (attempt > 0) co_await sleep_for(toggle_pause);
    if (!co_await loader_.load(blog)) co_return false;
  }
  ++runtime_.caches.changes();
  co_return true;
}

Task<bool> Service::set(BlogId blog, UserId user, std::int64_t time_ms, std::string_view state) {
  const redis::Reply loaded =
      co_await runtime_.redis.run(scripts::set, keys::of(blog),
                                  Command(runtime_.redis.server_id(keys::state(blog)), blog, user, time_ms,
                                          keys::lifetime, state, runtime_.max_backlog));
  if (loaded.integer() < 0) throw Unavailable("too many likes are waiting to be stored");
  co_return loaded.integer() == 1;
}

Task<std::vector<Likes>> Service::read(std::vector<BlogId> blogs, std::optional<UserId> reader) {
  std::vector<Command> commands;
  for (const BlogId blog : blogs) {
    commands.emplace_back("HMGET", keys::state(blog), "server", "likes");
    if (reader) commands.emplace_back("ZSCORE", keys::likers(blog), *reader);
  }
  std::vector<Likes> likes(blogs.size());
  try {
    const auto replies = co_await runtime_.redis.pipeline(std::move(commands));
    for (std::size_t i = 0; i < blogs.size(); ++i) {
      const redis::Reply& state = replies[reader ? 2 * i : i];
      if (state[0].text != runtime_.redis.server_id(keys::state(blogs[i]))) continue;
      likes[i].liked = state[1].integer();
      if (reader) likes[i].is_like = !replies[2 * i + 1].nil();
    }
  } catch (const Unavailable&) {  // NOLINT(bugprone-empty-catch): MySQL answers instead.
  }
  if (!std::ranges::all_of(likes, [](const Likes& one) { return one.liked.has_value(); })) {
    loader_.load_soon(co_await read_stored(blogs, reader, likes));
  }
  co_return likes;
}

// Fills in those that Redis did not give. Returns the ones of them that exist.
Task<std::vector<BlogId>> Service::read_stored(const std::vector<BlogId>& blogs, std::optional<UserId> reader,
                                               std::vector<Likes>& likes) {
  const auto [tallies, liked] = co_await runtime_.caches.loads().read([&](sql::Connection& db) {
    return std::pair(store::tallies(db, blogs),
                     reader ? store::liked_among(db, *reader, blogs) : std::vector<BlogId>());
  });
  std::vector<BlogId> existing;
  for (std::size_t i = 0; i < blogs.size(); ++i) {
    if (likes[i].liked) continue;
    const auto tally = std::ranges::find(tallies, blogs[i], &Tally::blog);
    if (tally != tallies.end()) existing.push_back(blogs[i]);
    likes[i].liked = tally != tallies.end() ? tally->likes : 0;
    if (reader) likes[i].is_like = std::ranges::count(liked, blogs[i]) > 0;
  }
  co_return existing;
}

Task<std::vector<UserId>> Service::first_likers(BlogId blog) {
  try {
    const auto replies =
        co_await runtime_.redis.pipeline({Command("HGET", keys::state(blog), "server"),
                                          Command("ZRANGE", keys::likers(blog), 0, likers_shown - 1)});
    if (replies[0].text == runtime_.redis.server_id(keys::state(blog))) co_return replies[1].ids<UserId>();
  } catch (const Unavailable&) {  // NOLINT(bugprone-empty-catch): MySQL answers instead.
  }
  co_return co_await runtime_.caches.loads().read(
      [blog](sql::Connection& db) { return store::first_likers(db, blog, likers_shown); });
}

Task<std::vector<BlogId>> Service::most_liked(Page page) {
  std::vector<std::int64_t> ids = split_integers(*co_await top_.get(top_entry));
  if (page.end() <= top_length || std::ssize(ids) < top_length) {
    ids = page.of(ids);
  } else {
    ids = co_await runtime_.caches.loads().read(
        [page](sql::Connection& db) { return store::most_liked(db, page); });
  }
  co_return list_of(ids, [](std::int64_t id) { return BlogId{id}; });
}

Task<> Service::invalidate_top() {
  return top_.invalidate(top_entry);
}

Task<> Service::forget(BlogId blog) {
  co_await runtime_.redis.call(Command("UNLINK", keys::state(blog), keys::likers(blog)));
  co_await invalidate_top();
}

Task<> Service::store(std::span<const std::string> events) {
  const std::vector<Like> likes = list_of(events, Like::parse);
  const auto late =
      co_await runtime_.sql.transaction([&](sql::Connection& db) { return store::record(db, likes); });
  // Made again in the current epoch, a late like reaches Redis, and both sides end up the same.
  for (const Like& like : late) co_await set(like.blog, like.user, like.changed_ms, like.liked ? "1" : "0");
  co_await invalidate_top();
}

Task<events::Backlog> Service::backlog() {
  return events::backlog_in(runtime_.redis, events::streams_of(keys::partitions, keys::log));
}

events::Topic Service::like_topic() {
  return {"like", [this](auto events) { return store(events); }};
}

std::vector<events::Topic> Service::topics() {
  return {like_topic(),
          {std::string(store::tally_opened), [this](auto) { return invalidate_top(); }},
          {std::string(store::likes_outdated), [this](auto events) { return on_likes_outdated(events); }}};
}

Task<> Service::on_likes_outdated(std::span<const std::string> events) {
  for (const std::string& event : events) {
    const BlogId blog{parse_integer(event).value()};
    co_await runtime_.sql.transaction([blog](sql::Connection& db) { store::purge_if_closed(db, blog); });
    co_await forget(blog);
  }
}

}  // namespace linli::likes
