#pragma once

#include "social/blogs/pages.hpp"
#include "social/likes/service.hpp"

namespace linli::blogs {

struct RankingQuery {
  std::optional<json::Text<0, 4096>> cursor;
  std::optional<json::Integer<1, 1'000'000>> size;
};
BOOST_DESCRIBE_STRUCT(RankingQuery, (), (cursor, size))

// The most-liked blogs, in pages that no like can make overlap. The first page is today's top. The others
// come from a snapshot that is taken when the second is asked for, and leave out what the first had.
class HotRanking {
 public:
  static constexpr std::int64_t length = 2000;

  HotRanking(Runtime runtime, likes::Service& likes, Pages& pages);

  Task<Result<CursorPage>> page(RankingQuery query, Reader reader);

 private:
  struct Cursor {
    std::int64_t snapshot = 0;  // Zero before the second page.
    std::int64_t place = 0;
    std::vector<std::int64_t> first_page;

    std::string text() const;
  };

  Task<CursorPage> first_page(std::int64_t size, Reader reader);
  Task<CursorPage> next_page(Cursor cursor, std::int64_t size, Reader reader);
  std::int64_t usable_snapshot(std::int64_t wanted) const;

  Runtime runtime_;
  likes::Service& likes_;
  Pages& pages_;
  cache::Cache snapshots_;
};

}  // namespace linli::blogs
