#pragma once

#include <functional>
#include <string>

#include "core/task_group.hpp"
#include "platform/redis/client.hpp"

namespace linli::lock {

// Work that one process must do again whenever Redis has been wiped, restarted or replaced.
class Refill {
 public:
  // The name is a {hash tag}.
  Refill(redis::Client& redis, TaskGroup& tasks, const std::string& name)
      : redis_(redis), tasks_(tasks), lock_key_(name + ":lock"), done_key_(name + ":done") {}

  Task<bool> is_done();

  // Does the work unless it is done, or another is at it. Work that returns during shutdown counts as
  // unfinished. Returns whether this call finished it.
  Task<bool> run_if_needed(std::function<Task<>()> work);

  // It holds the client's server_id() when the work is done.
  const std::string& done_key() const { return done_key_; }

 private:
  redis::Client& redis_;
  TaskGroup& tasks_;
  const std::string lock_key_;
  const std::string done_key_;
};

}  // namespace linli::lock
