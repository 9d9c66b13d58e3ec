#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/task.hpp"
#include "core/workload.hpp"

namespace linli {

// Threads for work that would block an event loop. Thread-safe.
class WorkPool {
 public:
  WorkPool(std::string name, std::size_t threads, std::size_t max_jobs);
  ~WorkPool();

  // Throws what the job throws, or Unavailable at once if `max_jobs` are already under way.
  template <class Job, class T = std::invoke_result_t<Job&>>
  Task<T> run(Job job) {
    if constexpr (std::is_void_v<T>) {
      co_await submit(std::ref(job));
    } else {
      std::optional<T> result;
      co_await submit([&] { result.emplace(job()); });
      co_return std::move(*result);
    }
  }

  Workload workload() const { return {thread_count_, jobs_, max_jobs_}; }

 private:
  Task<> submit(std::function<void()> job);

  struct Threads;
  const std::string name_;
  const std::size_t thread_count_;
  const std::size_t max_jobs_;
  std::atomic<std::size_t> jobs_ = 0;
  std::unique_ptr<Threads> threads_;
};

}  // namespace linli
