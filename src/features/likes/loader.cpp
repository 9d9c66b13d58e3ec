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
constexpr std::int64_t likers_in_company = 200;
constexpr std::size_t blogs_per_round = 256;
constexpr std::size_t max_rounds = 64;

}  // namespace

Task<bool> Loader::load(BlogId blog) {
  const auto round = join(blog);
  if (!round) throw Unavailable("too many blogs' likes are waiting to be loaded");
  round->awaited.insert(blog);
  co_await round->existing.wait();
  co_return round->existing.get().contains(blog);
}

void Loader::load_soon(const std::vector<BlogId>& blogs) {
  for (const BlogId blog : blogs) join(blog);
}

std::shared_ptr<Loader::Round> Loader::join(BlogId blog) {
  if (waiting_.empty() || waiting_.back()->blogs.size() >= blogs_per_round) {
    if (waiting_.size() >= max_rounds) return nullptr;
    waiting_.push_back(std::make_shared<Round>());
  }
  waiting_.back()->blogs.insert(blog);
  if (!std::exchange(is_running_, true)) runtime_.tasks.spawn(run_rounds());
  return waiting_.back();
}

Task<> Loader::run_rounds() {
  for (co_await yield(); !waiting_.empty();) {
    const auto round = std::move(waiting_.front());
    waiting_.pop_front();
    co_await round->existing.produce(run_round(*round));
  }
  is_running_ = false;
}

Task<std::set<BlogId>> Loader::run_round(const Round& round) {
  const std::vector<BlogId> blogs(round.blogs.begin(), round.blogs.end());
  std::set<BlogId> open;
  std::vector<BlogId> small;
  for (const Tally& tally : co_await runtime_.caches.loads().read(
           [&](sql::Connection& db) { return store::tallies(db, blogs); })) {
    open.insert(tally.blog);
    // A much-liked blog loads by itself, or the others would wait for it. After a wipe readers ask for
    // hundreds of those, which all at once would take every connection from the caches.
    if (tally.likes - tally.base <= likers_in_company) {
      small.push_back(tally.blog);
    } else if (large_copies_.use_count() == 1 || round.awaited.contains(tally.blog)) {
      runtime_.tasks.spawn(copy_large(tally.blog, large_copies_));
    }
  }
  co_await copy(std::move(small));
  co_return open;
}

Task<> Loader::copy_large(BlogId blog, std::shared_ptr<void> /*held_until_done*/) {
  co_await best_effort(copy({blog}));
}

Task<> Loader::copy(std::vector<BlogId> blogs) {
  const std::string token = random_token();
  std::map<BlogId, std::string> servers;
  for (const BlogId blog : blogs) servers[blog] = runtime_.redis.server_id(keys::state(blog));
  const auto step = [&](BlogId blog, Millis lifetime, const Command& arguments) {
    return redis::ScriptCall{keys::of(blog), Command(token, servers.at(blog), lifetime, arguments)};
  };

  const auto granted = co_await runtime_.redis.run_each(
      scripts::load, list_of(blogs, [&](BlogId blog) { return step(blog, load_lease, Command("claim")); }));
  std::vector<BlogId> claimed;
  for (std::size_t i = 0; i < blogs.size(); ++i) {
    if (granted[i].integer() == 1) claimed.push_back(blogs[i]);
  }
  if (claimed.empty()) co_return;

  sql::Pool& loads = runtime_.caches.loads();
  const auto tallies =
      co_await loads.transaction([&](sql::Connection& db) { return store::begin_epoch(db, claimed); });
  for (Like after;;) {
    const auto page = co_await loads.read(
        [&](sql::Connection& db) { return store::likers_after(db, claimed, after, likers_per_page); });
    std::map<BlogId, Command> likers;
    for (const Like& like : page) likers[like.blog].add(like.changed_ms).add(like.user);
    co_await runtime_.redis.run_each(scripts::load, list_of(likers, [&](const auto& entry) {
                                       return step(entry.first, load_lease, Command("likers", entry.second));
                                     }));
    if (std::ssize(page) < likers_per_page) break;
    after = page.back();
  }
  co_await runtime_.redis.run_each(scripts::load, list_of(tallies, [&](const Tally& tally) {
                                     return step(tally.blog, keys::lifetime,
                                                 Command("open", tally.epoch, tally.base));
                                   }));
}

}  // namespace linli::likes
