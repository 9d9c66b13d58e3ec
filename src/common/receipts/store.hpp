#pragma once

#include <optional>
#include <string>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/result.hpp"
#include "platform/sql/connection.hpp"

namespace linli::receipts {

// A request that came with a `requestId`.
struct Request {
  UserId user;
  std::string id;
  std::string subject;  // What a repeat must have in common with it.
  Time time;
};

// A receipt is kept until either of these runs out.
inline constexpr std::chrono::days days_kept{30};
inline constexpr std::int64_t kept_per_person = 10'000;

namespace store {

// Nothing for a new id, and a refusal for one that was used on another subject.
std::optional<Result<std::string>> reply_to(sql::Connection& db, const Request& request);
// Refuses an id that has a receipt. It first waits for a transaction that is about to commit one.
Result<> insert(sql::Connection& db, const Request& request, std::string_view reply);

// These return false if there were none.
bool remove_some_before(sql::Connection& db, Time time);
bool remove_some_of(sql::Connection& db, UserId user);

}  // namespace store
}  // namespace linli::receipts
