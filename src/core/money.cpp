#include "core/money.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <cstdlib>

#include "core/text.hpp"

namespace linli {

std::string format_yuan(Money money) {
  return fmt::format("{}{}.{:02}", money.fen < 0 ? "-" : "", std::abs(money.fen / 100),
                     std::abs(money.fen % 100));
}

std::optional<Money> parse_yuan(std::string_view text) {
  const auto parts = split(text, ".");
  std::string decimals(parts.size() > 1 ? parts[1] : "");
  if (parts.size() > 2 || parts[0].empty() || decimals.size() > 2) return std::nullopt;
  decimals.resize(2, '0');
  const auto fen = parse_integer(std::string(parts[0]) + decimals);
  return fen && !text.starts_with('-') ? std::optional(Money{*fen}) : std::nullopt;
}

}  // namespace linli
