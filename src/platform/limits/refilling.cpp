#include "platform/limits/refilling.hpp"

#include "platform/limits/scripts.hpp"

namespace linli::limits {

Task<bool> take_from_allowance(redis::Client& redis, std::string key, Rate rate, Time now) {
  if (rate.limit == 0) co_return true;
  const Millis cost = rate.window / rate.limit;
  const redis::Reply taken = co_await redis.run(scripts::take_from_allowance, {std::move(key)},
                                                redis::Command(now, cost, cost * rate.limit));
  co_return taken.integer() == 1;
}

}  // namespace linli::limits
