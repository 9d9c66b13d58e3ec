#pragma once

#include "core/clock.hpp"

namespace linli::cache {

// What happens when an entry's lifetime ends.
enum class Policy {
  mutex,           // It is gone. One caller across all processes loads it, and the others wait.
  logical_expiry,  // It is served on while one caller refreshes it in the background.
};

struct Expiry {
  Policy policy = Policy::mutex;
  Millis lifetime{};  // Each entry gets up to a fifth more, so that they do not expire together.
};

}  // namespace linli::cache
