#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace linli {

struct Money {
  // 100 million yuan, the most that payment providers take at once.
  static constexpr std::int64_t max_fen = 10'000'000'000;

  std::int64_t fen = 0;

  friend auto operator<=>(const Money&, const Money&) = default;
};

// 47.50. Parsing also takes fewer decimals, and nothing negative.
std::string format_yuan(Money money);
std::optional<Money> parse_yuan(std::string_view text);

}  // namespace linli
