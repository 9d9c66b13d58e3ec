#include "platform/lock/refill.hpp"

#include "platform/lock/lock.hpp"
#include "platform/lock/scripts.hpp"

namespace linli::lock {

Task<bool> Refill::is_done() {
  const redis::Reply done_on = co_await redis_.call(redis::Command("GET", done_key_));
  co_return done_on.text == redis_.server_id();
}

Task<bool> Refill::run_if_needed(std::function<Task<>()> work) {
  if (co_await is_done()) co_return false;
  Lock lock(redis_, tasks_, lock_key_);
  if (!co_await lock.acquire(Millis{0}) || co_await is_done()) co_return false;

  const std::string server = redis_.server_id();
  co_await work();
  if (tasks_.stopping()) co_return false;
  const redis::Reply recorded = co_await redis_.run(scripts::finish_refill, {lock_key_, done_key_},
                                                    redis::Command(lock.owner(), server));
  co_return recorded.integer() == 1;
}

}  // namespace linli::lock
