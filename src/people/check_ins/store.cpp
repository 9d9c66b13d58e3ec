#include "people/check_ins/store.hpp"

#include "core/text.hpp"
#include "platform/events/outbox.hpp"

namespace linli::check_ins::store {

Month month_of(sql::Connection& db, UserId user, Day day) {
  Month month;
  for (const Day signed_on :
       db.query<Day>("SELECT day FROM check_in WHERE user_id = ? AND day >= ? AND day < ?", user,
                     first_of_month(day), first_of_next_month(day))) {
    month.set(place_in_month(signed_on));
  }
  return month;
}

std::int64_t count_make_ups(sql::Connection& db, UserId user, Day today, Day earliest) {
  return *db.query_one<std::int64_t>(
      "SELECT COUNT(*) FROM check_in WHERE user_id = ? AND day >= ? AND made_up_on >= ?", user, earliest,
      first_of_month(today));
}

bool insert(sql::Connection& db, UserId user, Day day, std::optional<Day> made_up_on) {
  if (db.execute("INSERT IGNORE INTO check_in (user_id, day, made_up_on) VALUES (?, ?, ?)", user, day,
                 made_up_on)
          .matched_rows == 0) {
    return false;
  }
  events::publish(db, checked_in, {.user = user, .day = day});
  return true;
}

void remove_all_of(sql::Connection& db, UserId user) {
  db.execute("DELETE FROM check_in WHERE user_id = ?", user);
}

}  // namespace linli::check_ins::store
