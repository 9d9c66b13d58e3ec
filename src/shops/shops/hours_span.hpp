#pragma once

#include <cstdint>
#include <optional>

#include "shops/shops/hours_words.hpp"

namespace linli::shops::hours {

// Minutes from one midnight. It lasts a day at most.
struct Span {
  std::int64_t opens = 0;
  std::int64_t closes = 0;

  friend auto operator<=>(const Span&, const Span&) = default;
};

// From one written time to another. Nothing if that is impossible, or if a 12-hour and a 24-hour clock would
// both make sense of it, as of 9:00-5:30. `before` is the span that it follows on the same days.
std::optional<Span> span_between(ClockTime from, ClockTime to, std::optional<Span> before);

}  // namespace linli::shops::hours
