#pragma once

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/result.hpp"
#include "platform/sql/connection.hpp"

// The transactions that take a person out of the site.
namespace linli::personal_data {

// Others depend on an admin and on a shop's owner, who must give up the role first.
Result<> check_free_to_leave(sql::Connection& db, UserId user);

// From here on nobody sees the person, or can log in as them, and their phone is free.
// Its hash is kept until the given time.
Result<> begin_erasure(sql::Connection& db, UserId user, Time now, Time hash_kept_until);

// Deletes a bounded part of what they have left. Returns false if there was nothing.
bool erase_some(sql::Connection& db, UserId user, Time now);

// Moves their orders to an id that was never anyone's, and deletes the account. Gives the flash sales in
// which they still hold a unit.
std::vector<VoucherId> finish_erasure(sql::Connection& db, UserId user, Time now);

}  // namespace linli::personal_data
