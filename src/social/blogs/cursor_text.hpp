#pragma once

#include "core/text.hpp"

// As text, a cursor is its numbers with full stops between.
namespace linli::blogs {

inline std::string cursor_text(const std::vector<std::int64_t>& numbers) {
  std::string joined;
  for (const std::int64_t number : numbers) joined += (joined.empty() ? "" : ".") + std::to_string(number);
  return joined;
}

// Nothing unless it is at least that many numbers, none of them negative.
inline std::optional<std::vector<std::int64_t>> cursor_numbers(std::string_view text, std::size_t at_least) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view part : split(text, ".")) {
    const auto number = parse_integer(part);
    if (!number || *number < 0) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers.size() < at_least ? std::nullopt : std::optional(std::move(numbers));
}

}  // namespace linli::blogs
