#include "shops/shops/hours.hpp"

#include <optional>
#include <vector>

#include "core/text.hpp"

namespace linli::shops {
namespace {

constexpr std::int64_t minutes_per_day = 24 * 60;

std::vector<std::int64_t> minutes_in(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  std::vector<std::int64_t> times;
  for (auto at = text.find_first_of(digits); at != std::string_view::npos; at = text.find_first_of(digits)) {
    const std::string_view hour = text.substr(at, text.find_first_not_of(digits, at) - at);
    text.remove_prefix(at + hour.size());
    for (const std::string_view colon : {":", "："}) {
      const auto minute =
          text.starts_with(colon) ? parse_integer(text.substr(colon.size(), 2)) : std::nullopt;
      if (!minute || hour.size() > 2) continue;
      times.push_back((*parse_integer(hour) * 60 + *minute) % minutes_per_day);
      text.remove_prefix(std::min(text.find_first_not_of("0123456789:", colon.size()), text.size()));
    }
  }
  return times;
}

}  // namespace

bool is_open(std::string_view hours, std::chrono::minutes time_of_day) {
  const std::vector<std::int64_t> times = minutes_in(hours);
  if (times.empty()) return hours.contains("24") || hours.contains("全天");

  const std::int64_t now = time_of_day.count();
  for (std::size_t i = 0; i + 1 < times.size(); i += 2) {
    const std::int64_t opens = times[i];
    const std::int64_t closes = times[i + 1];
    if (opens < closes ? opens <= now && now < closes : opens <= now || now < closes) return true;
  }
  return false;
}

}  // namespace linli::shops
