#pragma once

#include <compare>
#include <cstdint>

namespace linli {

struct Money {
  // 100 million yuan, the most that payment providers take at once.
  static constexpr std::int64_t max_fen = 10'000'000'000;

  std::int64_t fen = 0;

  friend auto operator<=>(const Money&, const Money&) = default;
};

}  // namespace linli
