#include "discovery/for_you/service.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "discovery/for_you/variety.hpp"

namespace linli::for_you {
namespace {

std::vector<Candidate> candidates_below(sql::Connection& db, BlogId id, bool surplus) {
  return db.query<Candidate>(
      "SELECT blog.id, blog.created_at, likes, blog.comments, type_id, longitude, latitude, user_id FROM blog FORCE INDEX (shown_by_surplus) "
      "STRAIGHT_JOIN like_tally ON blog_id = blog.id LEFT JOIN shop ON shop.id = shop_id "
      "WHERE blog.is_hidden = FALSE AND is_surplus = ? AND blog.id < ? ORDER BY blog.id DESC LIMIT ?",
      surplus, id, Service::batch_size);
}

BlogId beyond_newest_surplus(sql::Connection& db) {
  return db
      .query_one<BlogId>(
          "SELECT id + 1 FROM blog WHERE is_hidden = FALSE AND is_surplus = TRUE ORDER BY id DESC LIMIT 1")
      .value_or(BlogId{});
}

std::vector<Candidate> best_first(const std::vector<Candidate>& batch, const Taste& taste, Time now) {
  auto scored =
      list_of(batch, [&](const Candidate& blog) { return std::pair(score(blog, taste, now), blog); });
  std::ranges::sort(scored, std::greater(),
                    [](const auto& place) { return std::pair(place.first, place.second.id); });
  return list_of(scored, [](const auto& place) { return place.second; });
}

std::vector<ShopTypeId> categories_liked_by(sql::Connection& db, UserId user) {
  return db.query<ShopTypeId>(
      "SELECT type_id FROM (SELECT blog_id FROM blog_like WHERE user_id = ? AND liked ORDER BY changed_ms DESC LIMIT 50) AS latest "
      "JOIN blog ON blog.id = blog_id JOIN shop ON shop.id = shop_id UNION ALL "
      "SELECT type_id FROM (SELECT shop_id FROM subscription WHERE user_id = ? ORDER BY created_at DESC LIMIT 20) AS latest "
      "JOIN shop ON shop.id = shop_id",
      user, user);
}

}  // namespace

Task<Result<blog_pages::CursorPage>> Service::page(Query query, blog_pages::Reader reader) {
  auto cursor = Cursor::parse(query.cursor ? query.cursor->value : "");
  if (!cursor) co_return blog_pages::invalid_cursor();
  const Page page = runtime_.page({.size = query.size});

  while (std::ssize(cursor->left) < page.count && cursor->has_batch()) {
    const auto batch = co_await next_batch(*cursor);
    const Taste taste = co_await taste_of(query, reader);
    std::ranges::copy(vary_authors(best_first(batch, taste, runtime_.clock.now())),
                      std::back_inserter(cursor->left));
  }
  blog_pages::CursorPage picks{
      .list = co_await pages_.list(co_await blogs_.cards(page.of(cursor->left)), reader)};
  cursor->left = Page{page.count, std::ssize(cursor->left)}.of(cursor->left);
  if (!cursor->at_end()) picks.cursor = cursor->text();
  co_return picks;
}

Task<std::vector<Candidate>> Service::next_batch(Cursor& cursor) {
  const bool surplus = cursor.usual_below == BlogId{};
  BlogId& below = surplus ? cursor.surplus_below : cursor.usual_below;
  std::vector<Candidate> batch;
  if (cursor.usual_below == beyond_newest) {
    Newest newest = co_await newest_.get([this] { return load_newest(); });
    batch = std::move(newest.batch);
    cursor.surplus_below = newest.surplus_below;
  } else {
    batch = co_await runtime_.caches.loads().read(
        [&](sql::Connection& db) { return candidates_below(db, below, surplus); });
  }
  below = std::ssize(batch) == batch_size ? batch.back().id : BlogId{};
  co_return batch;
}

Task<Service::Newest> Service::load_newest() {
  return runtime_.caches.loads().read([](sql::Connection& db) {
    return Newest{candidates_below(db, beyond_newest, false), beyond_newest_surplus(db)};
  });
}

Task<Taste> Service::taste_of(Query query, blog_pages::Reader reader) {
  Taste taste;
  if (query.x && query.y) {
    const shops::Point given{query.x->value, query.y->value};
    taste.position = shops::to_gcj02(given, query.coordinates.value_or(shops::Coordinates::gcj02));
  }
  if (!reader) co_return taste;
  const auto liked = co_await runtime_.caches.loads().read(
      [&](sql::Connection& db) { return categories_liked_by(db, *reader); });
  for (const ShopTypeId category : liked) taste.shares[category] += 1.0 / static_cast<double>(liked.size());
  co_return taste;
}

}  // namespace linli::for_you
