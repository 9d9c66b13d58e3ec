#pragma once

#include <memory>
#include <optional>

#include "core/task.hpp"

namespace linli {

// A thread that runs coroutines. Its destructor waits for all of them to end.
class EventLoop {
 public:
  EventLoop();
  ~EventLoop();

  Executor executor();

  // Runs a task on the loop and blocks the calling thread, which must be another, until it ends.
  void run(Task<> task);

  template <class T>
  T run(Task<T> task) {
    std::optional<T> result;
    run(store(std::move(task), result));
    return std::move(*result);
  }

 private:
  template <class T>
  static Task<> store(Task<T> task, std::optional<T>& result) {
    result.emplace(co_await std::move(task));
  }

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace linli
