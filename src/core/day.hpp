#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace linli {

// A date on the calendar, in no zone.
using Day = std::chrono::sys_days;

// 2000-01-31. Years run from 1900 to 9998.
std::string format_day(Day day);
std::optional<Day> parse_day(std::string_view text);

inline Day first_of_month(Day day) {
  const std::chrono::year_month_day date(day);
  return date.year() / date.month() / 1;
}

inline Day first_of_next_month(Day day) {
  return first_of_month(first_of_month(day) + std::chrono::days{31});
}

}  // namespace linli
