#pragma once

#include "platform/limits/limiter.hpp"

namespace linli::limits {

// Like take(), for an allowance that comes back evenly over the window instead of all at its end. So no burst
// is ever larger than the limit, and someone who has reached it waits only for the next one use.
Task<bool> take_from_allowance(redis::Client& redis, std::string key, Rate rate, Time now);

}  // namespace linli::limits
