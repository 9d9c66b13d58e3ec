#pragma once

#include "common/receipts/receipt.hpp"
#include "core/ids.hpp"
#include "people/check_ins/model.hpp"
#include "people/check_ins/store.hpp"
#include "platform/cache/mirror.hpp"
#include "platform/events/listener.hpp"
#include "platform/runtime/runtime.hpp"

// Days are those of the site's zone.
namespace linli::check_ins {

class Service {
 public:
  Service(Runtime runtime, std::int64_t make_ups_per_month);

  // Safe to repeat.
  Task<> check_in(UserId user);
  Task<Result<>> make_up(UserId user, Day day, receipts::Receipt<> receipt);

  // The days in a row that end today, within this month: hm-dianping's count.
  Task<std::int64_t> count(UserId user);
  // The days in a row that end today or, while today is open, yesterday.
  Task<std::int64_t> streak(UserId user);
  // Of a month written as 2030-01, or of this one.
  Task<Result<Calendar>> calendar(UserId user, std::optional<std::string> month);

  Task<> on_checked_in(std::vector<store::CheckedIn> events);
  // Drops what Redis keeps under the person's id.
  Task<> forget(UserId user);

 private:
  Day today() const { return runtime_.zone.day_of(runtime_.clock.now()); }
  std::int64_t make_ups_left(sql::Connection& db, UserId user, Day now) const;
  Task<Month> month_of(UserId user, Day day);

  Runtime runtime_;
  const std::int64_t make_ups_per_month_;
  cache::Mirror bitmaps_;
};

}  // namespace linli::check_ins
