#pragma once

#include <string>

#include "core/ids.hpp"
#include "platform/sql/connection.hpp"

namespace linli::personal_data {

// All that MySQL holds about a person, as JSON. Names are those of the columns, and times are UTC.
std::string export_of(sql::Connection& db, UserId user);

}  // namespace linli::personal_data
