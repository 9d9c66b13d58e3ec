#pragma once

#include <cstdint>
#include <vector>

#include "core/clock.hpp"
#include "core/records.hpp"
#include "core/zone.hpp"

namespace linli::shops {

inline constexpr std::int64_t minutes_per_day = 24 * 60;
inline constexpr std::int64_t days_per_week = 7;

// A stretch of time on some days of the week, in minutes from their midnight. It may end on the next day.
struct Opening {
  std::vector<std::int64_t> days;  // Monday is 1, and Sunday 7.
  std::int64_t opens = 0;
  std::int64_t closes = 0;

  bool operator==(const Opening&) const = default;
};
BOOST_DESCRIBE_STRUCT(Opening, (), (days, opens, closes))

using Week = std::vector<Opening>;

struct WeekTime {
  std::int64_t day = 1;
  std::int64_t minute = 0;

  static WeekTime of(Time time, const Zone& zone) {
    return {std::chrono::weekday(zone.day_of(time)).iso_encoding(), zone.time_of_day(time).count()};
  }
};

bool is_open(const Week& week, WeekTime time);

}  // namespace linli::shops
