#pragma once

#include <cctz/time_zone.h>

#include <optional>
#include <string>
#include <string_view>

#include "core/clock.hpp"
#include "core/day.hpp"

namespace linli {

// Converts between instants and the wall clock of one place. The default is UTC.
class Zone {
 public:
  // Takes an IANA name such as Asia/Shanghai.
  static std::optional<Zone> find(const std::string& name);

  // 2021-12-28T19:50:01
  std::string format(Time time) const;

  // 2021-12-28 19:50:01.250, as SQL writes it.
  std::string format_precisely(Time time) const;
  // 2021-12-28 19:50, for people.
  std::string format_to_minute(Time time) const { return format_precisely(time).substr(0, 16); }

  // Takes `T` or a space, optional seconds and fraction, and an optional offset or `Z`, which
  // overrides this zone. Years run from 1970 to 9998.
  std::optional<Time> parse(std::string_view text) const;

  Time next_midnight(Time time) const;
  Time start_of(Day day) const;
  Day day_of(Time time) const;
  std::chrono::minutes time_of_day(Time time) const;

 private:
  cctz::time_zone zone_;
};

}  // namespace linli
