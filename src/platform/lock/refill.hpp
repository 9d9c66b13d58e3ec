#pragma once

#include <functional>
#include <string>
#include <vector>

#include "platform/redis/client.hpp"

namespace linli::lock {

// Work that one process must do again whenever a Redis server has been wiped, restarted or replaced.
class Refill {
 public:
  // How often to call run_if_needed().
  static constexpr Millis pause{250};
  // There is one record beside each group of keys that the work fills, wherever in a cluster that is. When
  // the work is done, a record holds its own server's id.
  Refill(redis::Client& redis, TaskGroup& tasks, std::string lock_key, std::vector<std::string> records)
      : redis_(redis), tasks_(tasks), lock_key_(std::move(lock_key)), records_(std::move(records)) {}

  Task<bool> is_done();

  // Does the work unless it is done, or another is at it. Work that returns during shutdown counts as
  // unfinished. Returns whether this call finished it.
  Task<bool> run_if_needed(std::function<Task<>()> work);

 private:
  redis::Client& redis_;
  TaskGroup& tasks_;
  const std::string lock_key_;
  const std::vector<std::string> records_;
};

}  // namespace linli::lock
