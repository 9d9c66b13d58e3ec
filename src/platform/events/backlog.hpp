#pragma once

#include <optional>

#include "core/clock.hpp"
#include "platform/redis/client.hpp"

namespace linli::events {

// Events that are still to be handled.
struct Backlog {
  std::int64_t count = 0;
  std::optional<Time> oldest;

  void add_one_from(Time time) { oldest = std::min(oldest.value_or(time), time); }
};

// It counts entries, each of which may hold several events.
Task<Backlog> backlog_in(redis::Client& redis, std::vector<std::string> streams);

}  // namespace linli::events
