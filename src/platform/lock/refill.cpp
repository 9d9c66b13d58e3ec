#include "platform/lock/refill.hpp"

#include <algorithm>

#include "platform/lock/lock.hpp"
#include "platform/lock/scripts.hpp"

namespace linli::lock {

Task<bool> Refill::is_done() {
  const auto done_on = co_await redis_.pipeline(
      list_of(records_, [](const std::string& key) { return redis::Command("GET", key); }));
  co_return std::ranges::equal(done_on, records_, [this](const redis::Reply& server, const std::string& key) {
    return server.text == redis_.server_id(key);
  });
}

Task<bool> Refill::run_if_needed(std::function<Task<>()> work) {
  if (co_await is_done()) co_return false;
  Lock lock(redis_, tasks_, lock_key_);
  if (!co_await lock.acquire(Millis{0}) || co_await is_done()) co_return false;

  co_await redis_.pipeline(
      list_of(records_, [&](const std::string& key) { return redis::Command("SET", key, lock.owner()); }));
  auto finishes = list_of(records_, [&](const std::string& key) {
    return redis::ScriptCall{{key}, redis::Command(lock.owner(), redis_.server_id(key))};
  });
  co_await work();
  if (tasks_.stopping()) co_return false;
  const auto recorded = co_await redis_.run_each(scripts::finish_refill, std::move(finishes));
  co_return std::ranges::all_of(recorded, [](const redis::Reply& reply) { return reply.integer() == 1; });
}

}  // namespace linli::lock
