#pragma once

#include <map>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "platform/sql/connection.hpp"

// A deleted account leaves a keyed hash of its phone for a while, so that registering again neither lifts a
// ban nor renews a limited offer. It has no other use.
namespace linli::accounts::phone_hashes {

// Makes the site's key on first use. Nothing for an account without a phone.
std::optional<std::string> make(sql::Connection& db, UserId user);
// For looking up what former accounts have left. It leaves out those who can have nothing.
std::map<std::string, UserId> of_each(sql::Connection& db, const std::vector<UserId>& users);

void keep_ban(sql::Connection& db, const std::string& hash, Time until);
// For a new account: whether its phone had a ban, which now passes to the account.
bool take_ban(sql::Connection& db, UserId user, Time now);

// Returns whether there may be more.
bool remove_some_expired(sql::Connection& db, Time now);

}  // namespace linli::accounts::phone_hashes
