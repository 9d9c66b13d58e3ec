#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "core/text.hpp"

namespace linli::for_you {

inline constexpr BlogId beyond_newest{std::numeric_limits<std::int64_t>::max()};

// As text, it is these ids with full stops between.
struct Cursor {
  BlogId next_batch_below = beyond_newest;  // Zero after the last batch.
  std::vector<BlogId> left;

  bool at_end() const { return left.empty() && next_batch_below == BlogId{}; }

  std::string text() const {
    std::string joined = std::to_string(next_batch_below.value);
    for (const BlogId id : left) joined += "." + std::to_string(id.value);
    return joined;
  }

  static std::optional<Cursor> parse(std::string_view text) {
    if (text.empty()) return Cursor{};
    std::vector<BlogId> ids;
    for (const std::string_view part : split(text, ".")) {
      const auto id = parse_integer(part);
      if (!id || *id < 0) return std::nullopt;
      ids.push_back({*id});
    }
    return Cursor{ids.front(), {ids.begin() + 1, ids.end()}};
  }
};

}  // namespace linli::for_you
