#pragma once

#include <functional>
#include <list>
#include <string>

#include "core/async.hpp"

namespace linli {

// Counts the work in flight on one thread, so that shutdown can wait for it.
// It must be stopped before it, or anything that its tasks use, is destroyed.
class TaskGroup {
 public:
  explicit TaskGroup(Executor executor) : executor_(std::move(executor)) {}

  const Executor& executor() const { return executor_; }

  // The task must own its parameters. An exception that escapes it is logged.
  void spawn(Task<> task);

  // Runs the job now and then after every `pause`, until the group stops. A job that throws is tried
  // again without limit, with back-off, and its failure is logged once until it recovers.
  void repeat(std::string name, Millis pause, std::function<Task<>()> job);

  // Like sleep_for, but ends early when the group stops.
  Task<> rest(Millis duration);

  bool stopping() const { return stopping_; }
  std::size_t running() const { return running_; }

  // Ends the rests, then waits for every task.
  Task<> stop();

 private:
  Task<> run_repeatedly(std::string name, Millis pause, std::function<Task<>()> job);

  Executor executor_;
  std::size_t running_ = 0;
  bool stopping_ = false;
  std::list<std::function<void()>> wakers_;
  Signal idle_;
};

}  // namespace linli
