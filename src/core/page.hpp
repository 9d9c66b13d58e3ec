#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace linli {

// A stretch of an ordered list.
struct Page {
  std::int64_t skip = 0;
  std::int64_t count = 0;

  std::int64_t end() const { return skip + count; }

  template <class T>
  std::vector<T> of(const std::vector<T>& all) const {
    return {all.begin() + std::min(skip, std::ssize(all)), all.begin() + std::min(end(), std::ssize(all))};
  }
};

}  // namespace linli
