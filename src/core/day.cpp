#include "core/day.hpp"

#include <cctz/time_zone.h>

namespace linli {

std::string format_day(Day day) {
  return cctz::format("%E4Y-%m-%d", std::chrono::sys_seconds(day), cctz::utc_time_zone());
}

std::optional<Day> parse_day(std::string_view text) {
  using namespace std::chrono;
  sys_seconds midnight;
  if (text.contains('\0') ||
      !cctz::parse("%E4Y-%m-%d", std::string(text), cctz::utc_time_zone(), &midnight) ||
      midnight < Day(1900y / January / 1) || midnight >= Day(9999y / January / 1)) {
    return std::nullopt;
  }
  return floor<days>(midnight);
}

}  // namespace linli
