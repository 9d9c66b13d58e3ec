#include "workflows/for_you/service.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "workflows/for_you/cursor.hpp"

namespace linli::for_you {
namespace {

std::vector<Candidate> candidates_below(sql::Connection& db, BlogId id) {
  return db.query<Candidate>(
      "SELECT blog.id, blog.created_at, likes, blog.comments, type_id, longitude, latitude FROM blog "
      "STRAIGHT_JOIN like_tally ON blog_id = blog.id LEFT JOIN shop ON shop.id = shop_id "
      "WHERE blog.id < ? AND NOT blog.is_hidden ORDER BY blog.id DESC LIMIT ?",
      id, Service::batch_size);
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

Task<Result<Picks>> Service::page(Query query, blog_pages::Reader reader) {
  auto cursor = Cursor::parse(query.cursor ? query.cursor->value : "");
  if (!cursor) co_return refuse_field("cursor", "不是上一页给出的值", "is not one that a page gave");
  const Page page = runtime_.page({.size = query.size});

  if (std::ssize(cursor->left) < page.count && cursor->next_batch_below != BlogId{}) {
    const auto batch = co_await batch_below(cursor->next_batch_below);
    const Taste taste = co_await taste_of(query, reader);
    const Time now = runtime_.clock.now();
    auto scored =
        list_of(batch, [&](const Candidate& blog) { return std::pair(score(blog, taste, now), blog.id); });
    std::ranges::sort(scored, std::greater());
    for (const auto& place : scored) cursor->left.push_back(place.second);
    cursor->next_batch_below = std::ssize(batch) == batch_size ? batch.back().id : BlogId{};
  }
  Picks picks{.list = co_await pages_.list(co_await blogs_.cards(page.of(cursor->left)), reader)};
  cursor->left = Page{page.count, std::ssize(cursor->left)}.of(cursor->left);
  if (!cursor->at_end()) picks.cursor = cursor->text();
  co_return picks;
}

Task<std::vector<Candidate>> Service::batch_below(BlogId id) {
  const auto load = [this, id] {
    return runtime_.caches.loads().read([id](sql::Connection& db) { return candidates_below(db, id); });
  };
  return id == beyond_newest ? newest_.get(load) : load();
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
