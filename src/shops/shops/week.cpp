#include "shops/shops/week.hpp"

#include <algorithm>

namespace linli::shops {

bool is_open(const Week& week, WeekTime time) {
  const WeekTime from_yesterday{time.day == 1 ? days_per_week : time.day - 1, time.minute + minutes_per_day};
  return std::ranges::any_of(week, [&](const Opening& opening) {
    const auto covers = [&](WeekTime moment) {
      return opening.opens <= moment.minute && moment.minute < opening.closes &&
             std::ranges::count(opening.days, moment.day) > 0;
    };
    return covers(time) || covers(from_yesterday);
  });
}

}  // namespace linli::shops
