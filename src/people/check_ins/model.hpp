#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "core/day.hpp"
#include "core/records.hpp"

namespace linli::check_ins {

// Bit n is the day n + 1.
using Month = std::bitset<32>;

inline std::size_t place_in_month(Day day) {
  return (day - first_of_month(day)).count();
}

// The days in a row that end with this one, within its month.
inline std::int64_t run_ending(const Month& month, Day day) {
  const std::size_t last = place_in_month(day);
  std::size_t run = 0;
  while (run <= last && month[last - run]) ++run;
  return static_cast<std::int64_t>(run);
}

// In Redis the first day is the top bit of the first byte, as SETBIT has it.
inline std::string to_bitmap(const Month& month) {
  std::string bytes(month.size() / 8, '\0');
  for (std::size_t bit = 0; bit < month.size(); ++bit) {
    if (month[bit]) bytes[bit / 8] = static_cast<char>(bytes[bit / 8] | 0x80 >> bit % 8);
  }
  return bytes;
}

inline Month from_bitmap(std::string_view bytes) {
  Month month;
  for (std::size_t bit = 0; bit < month.size() && bit / 8 < bytes.size(); ++bit) {
    month[bit] = (bytes[bit / 8] & 0x80 >> bit % 8) != 0;
  }
  return month;
}

struct Calendar {
  std::string month;  // Like 2030-01.
  std::vector<std::int64_t> days;
  Day today;
  std::int64_t streak = 0;
  std::int64_t make_ups_left = 0;
};
BOOST_DESCRIBE_STRUCT(Calendar, (), (month, days, today, streak, make_ups_left))

}  // namespace linli::check_ins
