#pragma once

#include "core/page.hpp"
#include "core/records.hpp"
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

// The same, for the pages of something that has an id.
template <class Id>
struct PagesOf : Paging {
  Id id;
  BOOST_DESCRIBE_CLASS(PagesOf, (Paging), (id), (), ())
};

}  // namespace linli::http
