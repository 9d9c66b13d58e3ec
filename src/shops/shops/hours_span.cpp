#include "shops/shops/hours_span.hpp"

#include "shops/shops/week.hpp"

namespace linli::shops::hours {
namespace {

constexpr std::int64_t half_a_day = minutes_per_day / 2;
// Bars write 26:00 for two in the morning.
constexpr std::int64_t latest_hour = 30;

std::optional<std::int64_t> hour_of_day(const ClockTime& time) {
  const std::int64_t hour = time.hour;
  switch (time.part) {
    case DayPart::unsaid:
      return hour <= latest_hour ? std::optional(hour) : std::nullopt;
    case DayPart::morning:
      return hour <= 12 ? std::optional(hour) : std::nullopt;
    case DayPart::small_hours:
    case DayPart::am:
      return hour <= 12 ? std::optional(hour % 12) : std::nullopt;
    case DayPart::noon:
      return hour < 10 ? hour + 12 : hour;
    case DayPart::afternoon:
    case DayPart::pm:
      return hour < 12 ? hour + 12 : hour;
    case DayPart::evening:
      break;
  }
  if (hour == 12) return 0;
  return hour >= 5 && hour < 12 ? hour + 12 : hour;
}

std::optional<std::int64_t> minute_of_day(const ClockTime& time) {
  const auto hour = hour_of_day(time);
  return hour && *hour <= latest_hour ? std::optional((*hour * 60) + time.minute) : std::nullopt;
}

bool is_on_the_dial(const ClockTime& time) {
  return time.part == DayPart::unsaid && !time.is_next_day && time.hour >= 1 && time.hour <= 12;
}

bool may_be_after_noon(const ClockTime& time) {
  return is_on_the_dial(time) && !time.has_leading_zero;
}

// 下午2:00-5:00 and 6-10pm name the half of the day only once.
Span with_shared_half(Span span, const ClockTime& from, const ClockTime& to) {
  const bool opens_after_noon = from.part != DayPart::unsaid && span.opens >= half_a_day;
  const bool is_written_alike =
      to.part == DayPart::unsaid && to.has_leading_zero && from.has_leading_zero && !to.is_next_day;
  if (opens_after_noon && (may_be_after_noon(to) || is_written_alike) &&
      span.closes + half_a_day > span.opens)
    span.closes += half_a_day;
  if (to.part == DayPart::pm && may_be_after_noon(from) && span.opens + half_a_day < span.closes)
    span.opens += half_a_day;
  return span;
}

bool is_ambiguous(Span span, const ClockTime& from, const ClockTime& to, std::optional<Span> before) {
  constexpr std::int64_t first_usual_hour = 5;
  if (from.is_bare_number && to.is_bare_number && from.part == to.part && to.hour <= 12 &&
      to.part == DayPart::unsaid)
    return true;
  // 周五晚上12点 is on Saturday to most people, and not to all.
  if (from.part == DayPart::evening && span.opens < half_a_day) return true;
  // Some put a zero before an hour of the afternoon too. Nothing else explains 08:30-05:30.
  const bool looks_like_an_office = span.opens < 10 * 60 && to.hour >= first_usual_hour && is_on_the_dial(to);
  const bool may_end_that_day = span.closes <= span.opens && span.closes + half_a_day > span.opens;
  if (may_end_that_day && (may_be_after_noon(to) || looks_like_an_office)) return true;

  if (!is_on_the_dial(from) || to.part == DayPart::pm) return false;
  const bool may_follow_a_break =
      before && span.opens < before->opens && span.opens + half_a_day >= before->closes;
  return may_follow_a_break ||
         (from.hour < first_usual_hour && may_be_after_noon(from) && may_be_after_noon(to));
}

}  // namespace

std::optional<Span> span_between(ClockTime from, ClockTime to, std::optional<Span> before) {
  const auto opens = minute_of_day(from);
  const auto closes = minute_of_day(to);
  if (!opens || !closes || from.is_next_day || *opens >= minutes_per_day) return std::nullopt;

  Span span = with_shared_half({*opens, *closes}, from, to);
  if (is_ambiguous(span, from, to, before)) return std::nullopt;
  if (span.closes == minutes_per_day - 1) span.closes = minutes_per_day;
  if (to.is_next_day || span.closes <= span.opens) span.closes += minutes_per_day;
  return span.closes - span.opens <= minutes_per_day ? std::optional(span) : std::nullopt;
}

}  // namespace linli::shops::hours
