#include "core/zone.hpp"

#include <array>

namespace linli {

std::optional<Zone> Zone::find(const std::string& name) {
  Zone found;
  if (name.empty() || !cctz::load_time_zone(name, &found.zone_)) return std::nullopt;
  return found;
}

std::string Zone::format(Time time) const {
  return cctz::format("%E4Y-%m-%dT%H:%M:%S", time, zone_);
}

std::string Zone::format_precisely(Time time) const {
  return cctz::format("%E4Y-%m-%d %H:%M:%E3S", time, zone_);
}

std::optional<Time> Zone::parse(std::string_view text) const {
  using namespace std::chrono;
  static constexpr std::array forms{"%E4Y-%m-%d %H:%M:%E*S", "%E4Y-%m-%d %H:%M:%E*S %Ez", "%E4Y-%m-%d %H:%M",
                                    "%E4Y-%m-%d %H:%M %Ez"};
  static constexpr std::size_t date_length = 10;
  // cctz reads a C string, so it would take whatever precedes a NUL for the whole.
  if (text.contains('\0')) return std::nullopt;
  std::string spaced(text);
  if (spaced.size() > date_length && spaced[date_length] == 'T') spaced[date_length] = ' ';

  for (const char* form : forms) {
    Time time;
    if (!cctz::parse(form, spaced, zone_, &time)) continue;
    if (time < Time{} || time >= sys_days(9999y / January / 1)) return std::nullopt;
    return time;
  }
  return std::nullopt;
}

Time Zone::next_midnight(Time time) const {
  const cctz::civil_day today(cctz::convert(time, zone_));
  return cctz::convert(today + 1, zone_);
}

Time Zone::start_of(Day day) const {
  return cctz::convert(cctz::civil_day(1970) + day.time_since_epoch().count(), zone_);
}

Day Zone::day_of(Time time) const {
  return Day{std::chrono::days{cctz::civil_day(cctz::convert(time, zone_)) - cctz::civil_day(1970)}};
}

std::chrono::minutes Zone::time_of_day(Time time) const {
  const cctz::civil_second wall = cctz::convert(time, zone_);
  return std::chrono::minutes{wall.hour() * 60 + wall.minute()};
}

}  // namespace linli
