#pragma once

#include "platform/http/paging.hpp"

namespace linli::http {

// The pages of a list that can outgrow the reach of numbered pages. With `after`, the id of the last row that
// the client has, they begin behind that row, and cost the same at any depth.
template <class Id, class RowId>
struct ResumablePagesOf : PagesOf<Id> {
  std::optional<RowId> after;
  BOOST_DESCRIBE_CLASS(ResumablePagesOf, (PagesOf<Id>), (after), (), ())
};

}  // namespace linli::http
