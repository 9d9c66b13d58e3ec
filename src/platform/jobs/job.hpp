#pragma once

#include <functional>
#include <string>

#include "core/task_group.hpp"
#include "platform/redis/client.hpp"
#include "platform/sql/pool.hpp"

namespace linli::jobs {

// Work that falls due at every multiple of a period, and is then done by one of all the processes.
//
// After downtime it runs at once, one time, for the latest due time. A run that fails or dies is made again,
// so the work must be safe to repeat.
class Job {
 public:
  using Work = std::function<Task<>(Time due)>;

  Job(redis::Client& redis, TaskGroup& tasks, sql::Pool& sql, std::string name, Millis period, Work work)
      : redis_(redis),
        tasks_(tasks),
        sql_(sql),
        name_(std::move(name)),
        period_(period),
        work_(std::move(work)) {}

  // Call it often. Once the period's run is known to be done, that costs nothing.
  Task<> run_if_due(Time now);

 private:
  Task<bool> is_done(Time due);

  redis::Client& redis_;
  TaskGroup& tasks_;
  sql::Pool& sql_;
  const std::string name_;
  const Millis period_;
  const Work work_;
  Time known_done_;
};

}  // namespace linli::jobs
