#pragma once

#include "common/views/model.hpp"
#include "platform/sql/connection.hpp"

namespace linli::views::store {

std::vector<Tally> find_all(sql::Connection& db, const std::vector<Subject>& subjects);
std::vector<Tally> days_of(sql::Connection& db, Kind kind, std::int64_t id, Range range);
// A tally replaces only one with fewer views, so saves can come twice and in any order.
void save(sql::Connection& db, const std::vector<Tally>& tallies);

void remove_all(sql::Connection& db, Kind kind, std::int64_t id);

// The tallies for all time stay. Returns false if there were none.
bool remove_some_before(sql::Connection& db, Day day);

}  // namespace linli::views::store
