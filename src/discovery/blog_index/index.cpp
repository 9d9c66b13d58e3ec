#include "discovery/blog_index/index.hpp"

#include <set>

#include "common/text_index/index.hpp"
#include "core/fold.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "discovery/blog_index/postings.hpp"
#include "platform/sql/columns.hpp"
#include "platform/sql/facts.hpp"
#include "social/blogs/store.hpp"

namespace linli::blog_index {
namespace {

using Ids = std::span<const std::int64_t>;

// While it has a value, the blogs below that id may be only in the index of titles that release 1 kept.
constexpr std::string_view rebuild_fact = "blogs_to_index_below";

constexpr std::size_t most_blogs_at_once = 4096;
constexpr std::int64_t most_bytes_at_once = 1 << 20;

struct Words {
  std::int64_t blog_id = 0;
  std::string title;
  std::string content;

  bool operator==(const Words&) const = default;
};
BOOST_DESCRIBE_STRUCT(Words, (), (blog_id, title, content))

struct Size {
  std::int64_t blog_id = 0;
  std::int64_t bytes = 0;
};
BOOST_DESCRIBE_STRUCT(Size, (), (blog_id, bytes))

// As many of the first as can be held in memory with their grams, as they were indexed and as they are.
Ids first_that_fit(sql::Connection& db, Ids ids) {
  ids = ids.first(std::bit_floor(std::min(ids.size(), most_blogs_at_once)));
  std::map<std::int64_t, std::int64_t> bytes;
  for (const std::string& table : {blogs::store::text_view, std::string("blog_indexed")}) {
    for (const Size& size : db.query<Size>(
             "SELECT blog_id, LENGTH(content) FROM " + table + " AS words WHERE blog_id" + sql::in(ids), ids))
      bytes[size.blog_id] += size.bytes;
  }
  std::size_t count = 0;
  for (std::int64_t sum = 0; count < ids.size() && sum < most_bytes_at_once; ++count)
    sum += bytes[ids[count]];
  return ids.first(std::bit_floor(count));
}

// Until the transaction ends. Rows of the index are read, changed and written back, so one may do it at a
// time.
void take_turn(sql::Connection& db) {
  sql::facts::set(db, "indexing_blogs", "");
}

std::map<std::int64_t, Words> by_id(sql::Connection& db, const std::string& select, Ids ids) {
  std::map<std::int64_t, Words> found;
  for (Words& words : db.query<Words>(select + sql::in(ids), ids)) found[words.blog_id] = std::move(words);
  return found;
}

void add_changes(std::vector<postings::Change>& changes, std::int64_t blog, const Words& before,
                 const Words& now) {
  const auto had = grams_of(before.title, before.content);
  const auto has = grams_of(now.title, now.content);
  std::vector<Gram> differing;
  std::ranges::set_symmetric_difference(had, has, std::back_inserter(differing));
  for (const Gram gram : differing)
    changes.push_back({.blog = blog, .gram = gram, .is_there = std::ranges::binary_search(has, gram)});
}

std::optional<std::int64_t> rebuilding_below(sql::Connection& db) {
  const auto value = sql::facts::value_of(db, rebuild_fact);
  return value ? parse_integer(*value) : std::nullopt;
}

std::vector<std::int64_t> by_old_titles(sql::Connection& db, const Wanted& wanted) {
  const auto below = rebuilding_below(db);
  if (below.value_or(0) == 0) return {};
  const std::string folded = fold(wanted.typed);
  const auto parts = list_of(split(folded, " "), [](std::string_view part) { return std::string(part); });
  auto ids = text_index::find(db, {text_index::Kind::blog, parts}, {0, wanted.page.end()});
  std::erase_if(ids, [&](std::int64_t id) { return id >= *below; });
  return ids;
}

}  // namespace

std::size_t update_some(sql::Connection& db, Ids ids) {
  take_turn(db);
  ids = first_that_fit(db, ids);
  auto indexed = by_id(db, "SELECT blog_id, title, content FROM blog_indexed WHERE blog_id", ids);
  auto shown = by_id(
      db,
      fmt::format(
          "SELECT id, title, content FROM {} AS post JOIN {} AS body ON blog_id = id WHERE NOT is_hidden AND id",
          blogs::store::view, blogs::store::text_view),
      ids);

  std::vector<postings::Change> changes;
  std::vector<Words> copies;
  // Rising, so that the copies fill their pages.
  for (const std::int64_t id : distinct(std::vector(ids.begin(), ids.end()))) {
    const Words& now = shown[id];  // Empty for one that is not there.
    if (now == indexed[id]) continue;
    add_changes(changes, id, indexed[id], now);
    if (now.blog_id == 0) {
      db.execute("DELETE FROM blog_indexed WHERE blog_id = ?", id);
    } else {
      copies.push_back(now);
    }
  }
  postings::apply(db, changes);
  for (const auto run : sql::runs_of(copies))
    db.execute("REPLACE INTO blog_indexed " + sql::values_for(sql::columns_of<Words>(), run.size()), run);
  return ids.size();
}

bool rebuild_some(sql::Connection& db, Time /*now*/) {
  if (!rebuilding_below(db)) return false;
  take_turn(db);
  const auto below = rebuilding_below(db);
  if (!below) return false;
  const auto ids = db.query<std::int64_t>(
      "SELECT id FROM " + blogs::store::view + " AS post WHERE id < ? ORDER BY id DESC LIMIT ?", below,
      most_blogs_at_once);
  if (!ids.empty()) {
    sql::facts::set(db, rebuild_fact, std::to_string(ids[update_some(db, ids) - 1]));
    return true;
  }
  const bool has_old_rows = text_index::remove_some(db, text_index::Kind::blog);
  sql::facts::set(db, rebuild_fact, has_old_rows ? std::optional<std::string>("0") : std::nullopt);
  return has_old_rows;
}

Found find(sql::Connection& db, const Wanted& wanted) {
  const std::vector<Gram> grams = grams_to_seek(wanted.words);
  if (grams.empty()) return {};

  const std::int64_t count = wanted.page.end();

  std::vector<BlogId> ids;
  std::set<std::int64_t> seen;
  const auto take = [&](const std::vector<std::int64_t>& more) {
    for (const std::int64_t id : more) {
      if (seen.insert(id).second) ids.push_back({id});
    }
  };
  const auto anywhere = postings::newest_with(db, grams, grams.size(), count);
  if (!anywhere.empty()) take(postings::newest_with(db, list_of(grams, in_title), grams.size(), count));
  if (std::ssize(ids) < count) take(by_old_titles(db, wanted));
  take(anywhere);
  if (!ids.empty() || !wanted.takes_closest || grams.size() < 3) return {.page = wanted.page.of(ids)};

  // One wrong character spoils two pairs.
  take(postings::newest_with(db, grams, std::max<std::size_t>(2, grams.size() - 2), count));
  return {.page = wanted.page.of(ids), .are_closest = !ids.empty()};
}

}  // namespace linli::blog_index
