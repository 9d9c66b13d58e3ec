#pragma once

#include <memory>
#include <optional>

#include "core/errors.hpp"
#include "core/task_group.hpp"

namespace linli {

// Runs tasks side by side on this thread, under one deadline. A task that misses it runs on unheeded, so
// each must own its parameters.
class Parallel {
 public:
  template <class T>
  struct Part {
    std::optional<T> value;  // Nothing if the task is late or has failed.
    std::exception_ptr failure;

    // For a part that cannot be left out.
    T& essential() {
      if (failure) std::rethrow_exception(failure);
      if (!value) throw Unavailable("an essential part missed its deadline");
      return *value;
    }
  };

  Parallel(TaskGroup& tasks, Millis time_allowed);

  template <class T>
  std::shared_ptr<Part<T>> start(Task<T> task) {
    auto part = std::make_shared<Part<T>>();
    ++progress_->running;
    tasks_.spawn(fill(part, std::move(task), progress_));
    return part;
  }

  // Until every task started so far has ended, or the deadline.
  Task<> wait();

 private:
  struct Progress {
    std::size_t running = 0;
    std::function<void()> wake;
  };

  template <class T>
  static Task<> fill(std::shared_ptr<Part<T>> part, Task<T> task, std::shared_ptr<Progress> progress) {
    try {
      part->value.emplace(co_await std::move(task));
    } catch (const std::exception&) {
      part->failure = std::current_exception();
    }
    if (--progress->running == 0 && progress->wake) progress->wake();
  }

  TaskGroup& tasks_;
  const Steady::time_point deadline_;
  const std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
};

}  // namespace linli
