#include "social/likes/loader.hpp"

#include "core/lists.hpp"
#include "core/log.hpp"
#include "core/random.hpp"
#include "social/likes/keys.hpp"
#include "social/likes/scripts.hpp"
#include "social/likes/store.hpp"

namespace linli::likes {
namespace {

using redis::Command;

constexpr Millis claim_lease{2000};
constexpr std::int64_t claim_granted = -1;
constexpr std::int64_t likers_per_page = 2000;
constexpr std::int64_t likers_in_company = 200;
constexpr std::size_t blogs_per_round = 256;
constexpr std::size_t max_rounds = 64;

}  // namespace

Task<bool> Loader::load(BlogId blog) {
  const auto round = join(blog);
  if (!round) throw Unavailable("too many blogs' likes are waiting to be loaded");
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
  const auto tallies =
      co_await runtime_.caches.loads().read([&](sql::Connection& db) { return store::tallies(db, blogs); });
  const auto existing = list_of(tallies, &Tally::blog);
  Epochs partial = co_await open(existing);
  // A much-liked blog is copied by itself, or the others would wait for it. After a wipe readers ask for
  // hundreds of those, which all at once would take every connection from the caches.
  for (const Tally& tally : tallies) {
    if (tally.likes - tally.base <= likers_in_company) continue;
    const auto large = partial.extract(tally.blog);
    if (large && !std::exchange(is_copying_large_, true))
      runtime_.tasks.spawn(copy_large({{large.key(), large.mapped()}}));
  }
  co_await copy(std::move(partial));
  co_return std::set(existing.begin(), existing.end());
}

Task<Loader::Epochs> Loader::open(std::vector<BlogId> blogs) {
  const std::string token = random_token();
  const auto claims = co_await runtime_.redis.run_each(
      scripts::load,
      list_of(blogs, [&](BlogId blog) { return step(blog, claim_lease, Command("claim", token)); }));
  Epochs partial;
  std::vector<BlogId> claimed;
  for (std::size_t i = 0; i < blogs.size(); ++i) {
    // Either the claim, or the epoch of a blog that is open and lacks only likers.
    const std::int64_t claim_or_epoch = claims[i].integer();
    if (claim_or_epoch == claim_granted) claimed.push_back(blogs[i]);
    if (claim_or_epoch > 0) partial[blogs[i]] = claim_or_epoch;
  }
  if (claimed.empty()) co_return partial;

  const auto tallies = co_await runtime_.caches.loads().transaction(
      [&](sql::Connection& db) { return store::begin_epoch(db, claimed); });
  const auto openings = list_of(tallies, [&](const Tally& tally) {
    return step(tally.blog, keys::lifetime, Command("open", token, tally.epoch, tally.likes, tally.base));
  });
  co_await runtime_.redis.run_each(scripts::load, openings);
  for (const Tally& tally : tallies) partial[tally.blog] = tally.epoch;
  co_return partial;
}

Task<> Loader::copy_large(Epochs blog) {
  try {
    co_await best_effort(copy(std::move(blog)));
  } catch (const std::exception& error) {
    log::error("copying a blog's likers: {}", error.what());
  }
  is_copying_large_ = false;
}

Task<> Loader::copy(Epochs blogs) {
  if (blogs.empty()) co_return;
  const auto ids = list_of(blogs, [](const auto& entry) { return entry.first; });
  for (Like after;;) {
    if (runtime_.tasks.stopping()) co_return;
    const auto page = co_await runtime_.caches.loads().read(
        [&](sql::Connection& db) { return store::likers_after(db, ids, after, likers_per_page); });
    std::map<BlogId, Command> likers;
    for (const Like& like : page) likers[like.blog].add(like.changed_ms).add(like.user);
    const auto pages = list_of(likers, [&](const auto& entry) {
      return step(entry.first, keys::lifetime, Command("likers", blogs.at(entry.first), entry.second));
    });
    co_await runtime_.redis.run_each(scripts::load, pages);
    if (std::ssize(page) < likers_per_page) break;
    after = page.back();
  }
  const auto endings =
      list_of(ids, [&](BlogId blog) { return step(blog, keys::lifetime, Command("whole", blogs.at(blog))); });
  co_await runtime_.redis.run_each(scripts::load, endings);
}

redis::ScriptCall Loader::step(BlogId blog, Millis lifetime, const Command& arguments) const {
  return {keys::of(blog), Command(runtime_.redis.server_id(keys::state(blog)), lifetime, arguments)};
}

}  // namespace linli::likes
