#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace linli::cache {

// Never misses an id that it was built from. It wrongly holds about one in 2,000 others.
class Bloom {
 public:
  explicit Bloom(std::span<const std::int64_t> ids);

  bool may_contain(std::int64_t id) const;

 private:
  std::size_t bit(std::int64_t id, std::uint64_t probe) const;

  std::vector<bool> bits_;
};

}  // namespace linli::cache
