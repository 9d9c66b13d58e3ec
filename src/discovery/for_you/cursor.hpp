#pragma once

#include <limits>

#include "core/ids.hpp"
#include "social/blogs/cursor_text.hpp"

namespace linli::for_you {

inline constexpr BlogId beyond_newest{std::numeric_limits<std::int64_t>::max()};

struct Cursor {
  // Where the next batch begins, of the usual blogs and of the surplus ones. Each is zero after its last.
  BlogId usual_below = beyond_newest;
  BlogId surplus_below;
  std::vector<BlogId> left;

  bool has_batch() const { return usual_below != BlogId{} || surplus_below != BlogId{}; }
  bool at_end() const { return left.empty() && !has_batch(); }

  std::string text() const {
    std::vector<std::int64_t> numbers{usual_below.value, surplus_below.value};
    for (const BlogId id : left) numbers.push_back(id.value);
    return blogs::cursor_text(numbers);
  }

  static std::optional<Cursor> parse(std::string_view text) {
    if (text.empty()) return Cursor{};
    const auto numbers = blogs::cursor_numbers(text, 2);
    if (!numbers) return std::nullopt;
    Cursor cursor{.usual_below = {numbers->at(0)}, .surplus_below = {numbers->at(1)}};
    for (std::size_t i = 2; i < numbers->size(); ++i) cursor.left.push_back({numbers->at(i)});
    return cursor;
  }
};

}  // namespace linli::for_you
