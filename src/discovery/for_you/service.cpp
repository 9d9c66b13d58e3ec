#include "discovery/for_you/service.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "discovery/for_you/store.hpp"
#include "discovery/for_you/variety.hpp"

namespace linli::for_you {
namespace {

std::vector<Candidate> best_first(const std::vector<Candidate>& batch, const Taste& taste, Time now) {
  struct Scored {
    double score = 0;
    Candidate blog;
  };
  auto scored = list_of(
      batch, [&](const Candidate& blog) { return Scored{.score = score(blog, taste, now), .blog = blog}; });
  std::ranges::sort(scored, std::greater(),
                    [](const Scored& one) { return std::pair(one.score, one.blog.id); });
  return list_of(scored, &Scored::blog);
}

}  // namespace

Task<Result<blogs::CursorPage>> Service::page(Query query, blogs::Reader reader) {
  auto cursor = Cursor::parse(query.cursor ? query.cursor->value : "");
  if (!cursor) co_return blogs::invalid_cursor();
  const Page page = runtime_.page({.size = query.size});

  std::optional<Taste> taste;
  while (std::ssize(cursor->left) < page.count && cursor->has_batch()) {
    const auto batch = co_await next_batch(*cursor);
    if (!taste) taste = co_await taste_of(query, reader);
    std::ranges::copy(vary_authors(best_first(batch, *taste, runtime_.clock.now())),
                      std::back_inserter(cursor->left));
  }
  blogs::CursorPage picks{.list = co_await pages_.list(co_await blogs_.cards(page.of(cursor->left)), reader)};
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
        [&](sql::Connection& db) { return store::candidates_below(db, below, surplus, batch_size); });
  }
  below = std::ssize(batch) == batch_size ? batch.back().id : BlogId{};
  co_return batch;
}

Task<Service::Newest> Service::load_newest() {
  return runtime_.caches.loads().read([](sql::Connection& db) {
    return Newest{.batch = store::candidates_below(db, beyond_newest, false, batch_size),
                  .surplus_below = store::beyond_newest_surplus(db)};
  });
}

Task<Taste> Service::taste_of(Query query, blogs::Reader reader) {
  Taste taste;
  if (query.x && query.y) {
    const shops::Point given{query.x->value, query.y->value};
    taste.position = shops::to_gcj02(given, query.coordinates.value_or(shops::Coordinates::gcj02));
  }
  if (!reader) co_return taste;
  const auto liked = co_await runtime_.caches.loads().read(
      [&](sql::Connection& db) { return store::categories_liked_by(db, *reader); });
  for (const ShopTypeId category : liked) taste.shares[category] += 1.0 / static_cast<double>(liked.size());
  co_return taste;
}

}  // namespace linli::for_you
