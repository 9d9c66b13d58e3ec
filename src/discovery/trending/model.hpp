#pragma once

#include <vector>

#include <boost/describe/enum.hpp>
#include "core/ids.hpp"
#include "core/records.hpp"

namespace linli::trending {

BOOST_DEFINE_ENUM_CLASS(Window, live, hour, day)

struct Place {
  BlogId blog;
  std::int64_t visitors = 0;

  friend bool operator==(const Place&, const Place&) = default;
};
BOOST_DESCRIBE_STRUCT(Place, (), (blog, visitors))

using Ranking = std::vector<Place>;

}  // namespace linli::trending
