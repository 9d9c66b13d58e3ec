#include "trade/provider_formats/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "core/zone.hpp"

namespace linli::provider_formats {
namespace {

constexpr std::chrono::hours ahead_of_utc{8};

}  // namespace

std::string format_in_beijing(Time time) {
  return Zone().format_precisely(time + ahead_of_utc).substr(0, 19);
}

std::optional<Time> parse_in_beijing(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(spaced, [](char c) { return std::string_view("-/.:T").contains(c); }, ' ');
  auto parts = split(spaced, " ");
  std::erase(parts, "");
  if (parts.size() == 5) parts.emplace_back("0");
  if (parts.size() != 6) return std::nullopt;
  const auto as_utc = Zone().parse(fmt::format("{}-{:0>2}-{:0>2} {:0>2}:{:0>2}:{:0>2}", parts[0], parts[1],
                                               parts[2], parts[3], parts[4], parts[5]));
  return as_utc ? std::optional(*as_utc - ahead_of_utc) : std::nullopt;
}

std::string plain_subject(std::string_view title) {
  constexpr std::size_t most_characters = 40;
  constexpr std::string_view troublesome = "/=&,\"`\\\t\r\n";
  std::string plain;
  for (std::string_view rest = first_characters(title, most_characters); !rest.empty();) {
    const std::string_view character = first_characters(rest, 1);
    const bool is_emoji = character.size() == 4;  // WeChat Pay takes only UTF-8 of up to three bytes.
    plain += is_emoji || troublesome.contains(character) ? " " : character;
    rest.remove_prefix(character.size());
  }
  return trim(plain).empty() ? "优惠券" : std::string(trim(plain));
}

}  // namespace linli::provider_formats
