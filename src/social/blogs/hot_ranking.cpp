#include "social/blogs/hot_ranking.hpp"

#include "core/lists.hpp"
#include "social/blogs/cursor_text.hpp"
#include "social/likes/store.hpp"

namespace linli::blogs {
namespace {

// Snapshots are numbered by their time, so everyone who comes within one pause shares one.
constexpr Millis snapshot_pause{5000};
// Bounds how many there can be, whatever cursors people make up.
constexpr Millis oldest_snapshot = std::chrono::hours{1};

std::optional<std::string> take_snapshot(sql::Connection& db, std::int64_t /*number*/) {
  return join_integers(likes::store::most_liked(db, {0, HotRanking::length}));
}

}  // namespace

std::string HotRanking::Cursor::text() const {
  std::vector<std::int64_t> numbers{snapshot, place};
  numbers.insert(numbers.end(), first_page.begin(), first_page.end());
  return cursor_text(numbers);
}

HotRanking::HotRanking(Runtime runtime, likes::Service& likes, Pages& pages)
    : runtime_(runtime),
      likes_(likes),
      pages_(pages),
      snapshots_(runtime.make_cache({"most-liked-at", cache::one_by_one(take_snapshot)})) {}

Task<Result<CursorPage>> HotRanking::page(RankingQuery query, Reader reader) {
  const std::int64_t size = runtime_.page({.size = query.size}).count;
  if (!query.cursor || query.cursor->value.empty()) co_return co_await first_page(size, reader);
  const auto numbers = cursor_numbers(query.cursor->value, 2);
  if (!numbers) co_return invalid_cursor();
  const Cursor cursor{.snapshot = usable_snapshot(numbers->at(0)),
                      .place = numbers->at(1),
                      .first_page = {numbers->begin() + 2, numbers->end()}};
  co_return co_await next_page(cursor, size, reader);
}

Task<CursorPage> HotRanking::first_page(std::int64_t size, Reader reader) {
  auto ids = co_await likes_.most_liked({0, size + 1});
  CursorPage page;
  if (std::ssize(ids) > size) {
    ids.pop_back();
    page.cursor = Cursor{.first_page = list_of(ids, &BlogId::value)}.text();
  }
  page.list = co_await pages_.in_order_of_likes(std::move(ids), reader);
  co_return page;
}

Task<CursorPage> HotRanking::next_page(Cursor cursor, std::int64_t size, Reader reader) {
  const auto ranking = split_integers(*co_await snapshots_.get(cursor.snapshot));
  std::vector<BlogId> ids;
  for (; cursor.place < std::ssize(ranking) && std::ssize(ids) < size; ++cursor.place) {
    const std::int64_t id = ranking[cursor.place];
    if (std::ranges::count(cursor.first_page, id) == 0) ids.push_back({id});
  }
  CursorPage page{.list = co_await pages_.in_order_of_likes(std::move(ids), reader)};
  if (cursor.place < std::ssize(ranking)) page.cursor = cursor.text();
  co_return page;
}

std::int64_t HotRanking::usable_snapshot(std::int64_t wanted) const {
  const std::int64_t newest = runtime_.clock.now().time_since_epoch() / snapshot_pause;
  // Another machine's clock may be a little ahead.
  return wanted > newest - (oldest_snapshot / snapshot_pause) && wanted <= newest + 1 ? wanted : newest;
}

}  // namespace linli::blogs
