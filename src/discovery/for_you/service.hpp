#pragma once

#include "core/memo.hpp"
#include "discovery/for_you/cursor.hpp"
#include "discovery/for_you/score.hpp"
#include "platform/json/fields.hpp"
#include "shops/shops/model.hpp"
#include "social/blogs/pages.hpp"

namespace linli::for_you {

struct Query {
  std::optional<shops::Longitude> x;
  std::optional<shops::Latitude> y;
  std::optional<shops::Coordinates> coordinates;
  std::optional<json::Text<0, 4096>> cursor;
  std::optional<json::Integer<1, 1'000'000>> size;
};
BOOST_DESCRIBE_STRUCT(Query, (), (x, y, coordinates, cursor, size))

// Goes back through the blogs in batches, and orders each batch for the reader. The cursor carries what is
// left of the batch, so no change of a score can bring a blog twice, and the server keeps nothing. The
// surplus of those who post much comes after all other blogs.
class Service {
 public:
  static constexpr std::int64_t batch_size = 200;

  Service(Runtime runtime, blogs::Service& blogs, blogs::Pages& pages)
      : runtime_(runtime), blogs_(blogs), pages_(pages) {}

  Task<Result<blogs::CursorPage>> page(Query query, blogs::Reader reader);

 private:
  struct Newest {
    std::vector<Candidate> batch;
    BlogId surplus_below;
  };

  // Moves the cursor past it.
  Task<std::vector<Candidate>> next_batch(Cursor& cursor);
  Task<Newest> load_newest();
  Task<Taste> taste_of(Query query, blogs::Reader reader);

  Runtime runtime_;
  blogs::Service& blogs_;
  blogs::Pages& pages_;
  Memo<Newest> newest_{Millis{500}};
};

}  // namespace linli::for_you
