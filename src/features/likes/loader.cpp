#include "features/likes/loader.hpp"

#include <map>

#include "core/lists.hpp"
#include "core/random.hpp"
#include "features/likes/keys.hpp"
#include "features/likes/scripts.hpp"
#include "features/likes/store.hpp"

namespace linli::likes {
namespace {

using redis::Command;

constexpr Millis load_lease{2000};
constexpr std::int64_t likers_per_page = 2000;

}  // namespace

Task<> load(Runtime runtime, std::vector<BlogId> blogs) {
  const std::string token = random_token();
  std::map<BlogId, std::string> servers;
  for (const BlogId blog : blogs) servers[blog] = runtime.redis.server_id(keys::state(blog));
  const auto step = [&](BlogId blog, Millis lifetime, const Command& arguments) {
    return redis::ScriptCall{keys::of(blog), Command(token, servers.at(blog), lifetime, arguments)};
  };

  const auto granted = co_await runtime.redis.run_each(
      scripts::load, list_of(blogs, [&](BlogId blog) { return step(blog, load_lease, Command("claim")); }));
  std::vector<BlogId> claimed;
  for (std::size_t i = 0; i < blogs.size(); ++i) {
    if (granted[i].integer() == 1) claimed.push_back(blogs[i]);
  }
  if (claimed.empty()) co_return;

  sql::Pool& loads = runtime.caches.loads();
  const auto tallies =
      co_await loads.transaction([&](sql::Connection& db) { return store::begin_epoch(db, claimed); });
  for (Like after;;) {
    const auto page = co_await loads.read(
        [&](sql::Connection& db) { return store::likers_after(db, claimed, after, likers_per_page); });
    std::map<BlogId, Command> likers;
    for (const Like& like : page) likers[like.blog].add(like.changed_ms).add(like.user);
    co_await runtime.redis.run_each(scripts::load, list_of(likers, [&](const auto& entry) {
                                      return step(entry.first, load_lease, Command("likers", entry.second));
                                    }));
    if (std::ssize(page) < likers_per_page) break;
    after = page.back();
  }
  co_await runtime.redis.run_each(scripts::load, list_of(tallies, [&](const Tally& tally) {
                                    return step(tally.blog, keys::lifetime,
                                                Command("open", tally.epoch, tally.base));
                                  }));
}

}  // namespace linli::likes
