#pragma once

#include "discovery/trending/model.hpp"
#include "platform/sql/connection.hpp"

// The stored rankings go by their window's length in hours.
namespace linli::trending::store {

Ranking ranking_of(sql::Connection& db, std::int64_t hours);
void replace(sql::Connection& db, std::int64_t hours, const Ranking& ranking);

}  // namespace linli::trending::store
