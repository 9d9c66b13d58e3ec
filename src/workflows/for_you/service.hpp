#pragma once

#include "core/memo.hpp"
#include "features/shops/search.hpp"
#include "workflows/blog_pages/service.hpp"
#include "workflows/for_you/score.hpp"

namespace linli::for_you {

struct Query {
  std::optional<shops::Longitude> x;
  std::optional<shops::Latitude> y;
  std::optional<shops::Coordinates> coordinates;
  std::optional<json::Text<0, 4096>> cursor;
  std::optional<json::Integer<1, 1'000'000>> size;
};
BOOST_DESCRIBE_STRUCT(Query, (), (x, y, coordinates, cursor, size))

struct Picks {
  std::vector<blog_pages::BlogView> list;
  std::optional<std::string> cursor;  // Absent after the last page.
};
BOOST_DESCRIBE_STRUCT(Picks, (), (list, cursor))

// Goes back through the blogs in batches, and orders each batch for the reader. The cursor carries what is
// left of the batch, so no change of a score can bring a blog twice, and the server keeps nothing.
class Service {
 public:
  static constexpr std::int64_t batch_size = 200;

  Service(Runtime runtime, blogs::Service& blogs, blog_pages::Service& pages)
      : runtime_(runtime), blogs_(blogs), pages_(pages) {}

  Task<Result<Picks>> page(Query query, blog_pages::Reader reader);

 private:
  Task<std::vector<Candidate>> batch_below(BlogId id);
  Task<Taste> taste_of(Query query, blog_pages::Reader reader);

  Runtime runtime_;
  blogs::Service& blogs_;
  blog_pages::Service& pages_;
  Memo<std::vector<Candidate>> newest_{Millis{500}};
};

void add_routes(http::Routes& routes, Service& picks, views::Service& views);

}  // namespace linli::for_you
