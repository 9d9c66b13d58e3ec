#pragma once

#include "core/ids.hpp"
#include "people/check_ins/model.hpp"
#include "platform/events/topic.hpp"
#include "platform/sql/connection.hpp"

namespace linli::check_ins::store {

struct CheckedIn {
  UserId user;
  Day day;
};
BOOST_DESCRIBE_STRUCT(CheckedIn, (), (user, day))
inline constexpr events::Topic<CheckedIn> checked_in{"check_in.added"};

Month month_of(sql::Connection& db, UserId user, Day day);
// Of those for days from `earliest` on, how many were made in the month of `today`.
std::int64_t count_make_ups(sql::Connection& db, UserId user, Day today, Day earliest);

// Returns false if the day has a check-in already; otherwise publishes the event.
bool insert(sql::Connection& db, UserId user, Day day, std::optional<Day> made_up_on);

void remove_all_of(sql::Connection& db, UserId user);

}  // namespace linli::check_ins::store
