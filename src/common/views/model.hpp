#pragma once

#include <boost/describe.hpp>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/clock.hpp"
#include "core/day.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"

namespace linli::views {

using Visitor = Id<struct VisitorTag>;

// A user is their own id, and guests have the numbers below zero.
inline Visitor guest(std::int64_t number) {
  return {number | std::numeric_limits<std::int64_t>::min()};
}

// What is gathered on a thread goes to Redis this often. Past the limit, as in an outage, it is dropped.
inline constexpr Millis flush_pause{250};
inline constexpr std::size_t max_gathered = 50'000;

BOOST_DEFINE_ENUM_CLASS(Kind, site, shop, blog, author)

// Only a day's tally knows its visitors.
inline constexpr Day all_time{};

struct Subject {
  Kind kind{};
  std::int64_t id = 0;
  Day day = all_time;

  friend auto operator<=>(const Subject&, const Subject&) = default;
};
BOOST_DESCRIBE_STRUCT(Subject, (), (kind, id, day))

struct Tally : Subject {
  std::int64_t views = 0;
  std::int64_t visitors = 0;
  std::string sketch;
};
BOOST_DESCRIBE_STRUCT(Tally, (Subject), (views, visitors, sketch))

struct Range {
  Day from;
  Day to;
};
BOOST_DESCRIBE_STRUCT(Range, (), (from, to))

struct AudienceDay {
  Day day;
  std::int64_t views = 0;
  std::int64_t visitors = 0;
};
BOOST_DESCRIBE_STRUCT(AudienceDay, (), (day, views, visitors))

struct Audience {
  std::int64_t views = 0;
  std::int64_t visitors = 0;  // Each counts once, on however many of the days they came.
  std::vector<AudienceDay> days;
};
BOOST_DESCRIBE_STRUCT(Audience, (), (views, visitors, days))

}  // namespace linli::views
