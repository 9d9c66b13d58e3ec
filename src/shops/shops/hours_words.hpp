#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// The words that opening hours are written in, in Chinese and English. hours.cpp has their grammar.
namespace linli::shops::hours {

using Days = std::bitset<7>;  // Monday first.

// What a word beside an hour says about it.
enum class DayPart { unsaid, small_hours, morning, noon, afternoon, evening, am, pm };

// As it was written.
struct ClockTime {
  std::int64_t hour = 0;
  std::int64_t minute = 0;
  DayPart part = DayPart::unsaid;
  bool is_next_day = false;
  bool has_leading_zero = false;  // Which only a 24-hour clock has.
  bool is_bare_number = false;
};

struct Word {
  enum class Kind {
    days,
    time,
    to,
    all_day,
    closed_after,   // 休息, which follows its days.
    closed_before,  // "except", which precedes them.
    closed,         // "closed", which does either.
    stop,           // It ends a list of days.
  };

  Kind kind{};
  Days days;
  ClockTime time;
};

// Nothing if the text has any word that is not known, since that word could change the meaning of the rest.
std::optional<std::vector<Word>> words_in(std::string_view text);

}  // namespace linli::shops::hours
