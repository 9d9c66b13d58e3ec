#pragma once

#include <vector>

#include "features/accounts/model.hpp"
#include "platform/sql/connection.hpp"

namespace linli::accounts::store {

std::optional<User> find(sql::Connection& db, UserId id);
std::optional<UserId> find_by_phone(sql::Connection& db, const std::string& phone);
bool any(sql::Connection& db);

UserId insert(sql::Connection& db, const Account& account);
UserId find_or_register(sql::Connection& db, const std::string& phone, Time now);

// They have no phone, so nobody can log in as one of them.
std::vector<UserId> insert_load_testers(sql::Connection& db, std::size_t count, Time now);

bool is_admin(sql::Connection& db, UserId id);
void make_admin(sql::Connection& db, UserId id);

}  // namespace linli::accounts::store
