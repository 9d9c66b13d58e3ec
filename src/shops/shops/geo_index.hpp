#pragma once

#include "platform/lock/refill.hpp"
#include "platform/runtime/runtime.hpp"
#include "shops/shops/search.hpp"

namespace linli::shops {

// The shops of each type in a Redis GEO set.
class GeoIndex {
 public:
  explicit GeoIndex(Runtime runtime);

  // For a search from a point, by distance. Nothing while the index is down or being rebuilt.
  Task<std::optional<std::vector<Hit>>> nearest(const Search& search);

  // Re-reads these shops. Calls may overlap and come in any order.
  Task<> update(std::vector<std::int64_t> shops);

  Task<> rebuild_if_needed();

 private:
  Task<> rebuild();

  Runtime runtime_;
  lock::Refill refill_;
};

}  // namespace linli::shops
