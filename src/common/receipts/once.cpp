#include "common/receipts/once.hpp"

#include <fmt/format.h>

#include "core/async.hpp"
#include "core/errors.hpp"
#include "platform/crypto/digest.hpp"
#include "platform/lock/lock.hpp"

namespace linli::receipts {
namespace {

constexpr Millis longest_wait_for_turn{5000};

std::string turn_key(const Request& request) {
  return fmt::format("{{request:{}}}:turn", digest_of(request.user, request.id));
}

// The receipt's unique key is what keeps a repeat from acting. The turn only makes it wait, or else it would
// use up an allowance, or be refused because of the first while that has not yet left its receipt.
Task<> wait_for(lock::Lock& turn) {
  if (!co_await turn.acquire(longest_wait_for_turn))
    throw Unavailable("an earlier try of this request is still under way");
}

Task<std::optional<Result<std::string>>> stored_reply(Runtime runtime, const Request& request) {
  return runtime.sql.read([&](sql::Connection& db) { return store::reply_to(db, request); });
}

}  // namespace

std::string digest_of(UserId user, std::string_view request_id) {
  constexpr std::size_t bytes_kept = 15;
  return crypto::to_base64url(
      crypto::sha256(fmt::format("{}:{}", user.value, request_id)).substr(0, bytes_kept));
}

Task<Result<std::string>> first_reply(Runtime runtime, Request request,
                                      std::function<Task<Result<std::string>>()> act) {
  lock::Lock turn(runtime.redis, runtime.tasks, turn_key(request), lock::Lock::usual_lease,
                  lock::Lock::usual_lease);
  co_await wait_for(turn);
  if (auto earlier = co_await stored_reply(runtime, request)) co_return std::move(*earlier);

  Result<std::string> outcome = co_await act();
  if (outcome) co_return outcome;
  // A turn can be lost, as when Redis is wiped, and another try may then have succeeded beside this one.
  auto other = co_await stored_reply(runtime, request);
  co_return std::move(other).value_or(std::move(outcome));
}

}  // namespace linli::receipts
