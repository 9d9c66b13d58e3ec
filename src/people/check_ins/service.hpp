#pragma once

#include "core/ids.hpp"
#include "people/check_ins/model.hpp"
#include "platform/events/topic.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::http {
class Routes;
}

// Days are those of the site's zone.
namespace linli::check_ins {

class Service {
 public:
  Service(Runtime runtime, std::int64_t make_ups_per_month);

  // Safe to repeat.
  Task<> check_in(UserId user);
  Task<Result<>> make_up(UserId user, Day day);

  // The days in a row that end today, within this month: the stock count.
  Task<std::int64_t> count(UserId user);
  // The days in a row that end today or, while today is open, yesterday.
  Task<std::int64_t> streak(UserId user);
  // Of a month written as 2030-01, or of this one.
  Task<Result<Calendar>> calendar(UserId user, std::optional<std::string> month);

  std::vector<events::Topic> topics();

 private:
  Day today() const { return runtime_.zone.day_of(runtime_.clock.now()); }
  std::int64_t make_ups_left(sql::Connection& db, UserId user, Day now) const;
  Task<Month> month_of(UserId user, Day day);
  Task<> on_checked_in(std::span<const std::string> events);

  Runtime runtime_;
  const std::int64_t make_ups_per_month_;
  cache::Mirror bitmaps_;
};

void add_routes(http::Routes& routes, Service& check_ins);

}  // namespace linli::check_ins
