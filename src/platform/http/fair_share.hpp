#pragma once

#include <cstdint>
#include <vector>

#include "core/clock.hpp"

namespace linli::http {

class Connection;

// What a connection holds of something scarce, while it waits for its client.
struct Claim {
  Connection* connection = nullptr;
  std::int64_t client = 0;
  Steady::time_point waiting_since;
  std::size_t amount = 0;
};

// The claims to end so that `excess` is freed, or all if that is too much. They are always taken from the
// client that then holds the most, and of its claims the one that has waited longest. So a client may use all
// there is while nobody else needs it, and cannot push out one that holds less.
std::vector<Claim> claims_to_end(std::vector<Claim> claims, std::size_t excess);

}  // namespace linli::http
