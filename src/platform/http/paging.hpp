#pragma once

#include <limits>

#include "core/page.hpp"
#include "core/records.hpp"
#include "core/result.hpp"
#include "platform/json/fields.hpp"

namespace linli::http {

// The input of a route that gives pages.
struct Paging {
  std::optional<json::Integer<-2'147'483'648, 2'147'483'647>> current;  // Below 1 means 1.
  std::optional<json::Integer<1, 1'000'000>> size;

  Page page(std::int64_t usual_rows, std::int64_t max_rows) const {
    const std::int64_t rows = std::min(size ? size->value : usual_rows, max_rows);
    return {(std::max<std::int64_t>(current ? current->value : 1, 1) - 1) * rows, rows};
  }
};
BOOST_DESCRIBE_STRUCT(Paging, (), (current, size))

// A numbered page costs as much as the rows before it, so there is a limit to how many those may be.
struct PageLimits {
  std::int64_t rows = 50;
  std::int64_t list_depth = std::numeric_limits<std::int64_t>::max();
  std::int64_t search_depth = std::numeric_limits<std::int64_t>::max();
};

// Routes differ in how long a page is when no size is given, so here it counts as ten rows.
inline Result<> check_depth(const Paging& paging, std::int64_t max_rows, std::int64_t max_depth) {
  if (paging.page(10, max_rows).skip < max_depth) return {};
  const std::string rows = std::to_string(max_depth);
  return refuse("page_too_deep", "最多只能翻到第 " + rows + " 条，请缩小范围",
                "Pages reach only the first " + rows + " rows; narrow the list down");
}

// The same, for the pages of something that has an id.
template <class Id>
struct PagesOf : Paging {
  Id id;
  BOOST_DESCRIBE_CLASS(PagesOf, (Paging), (id), (), ())
};

}  // namespace linli::http
