#pragma once

#include "platform/sql/connection.hpp"

// Named values of which a database has one each, such as its id. A fact may exist without a value.
namespace linli::sql::facts {

bool exists(Connection& db, std::string_view name);
std::optional<std::string> value_of(Connection& db, std::string_view name);
// Returns false, and changes nothing, if the fact exists.
bool add(Connection& db, std::string_view name, const std::optional<std::string>& value = std::nullopt);
void set(Connection& db, std::string_view name, const std::optional<std::string>& value);
// Until the transaction ends. Returns false at once if another has it.
bool try_lock(Connection& db, std::string_view name);

}  // namespace linli::sql::facts
