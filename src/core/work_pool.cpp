#include "core/work_pool.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "core/async.hpp"
#include "core/errors.hpp"

namespace linli {

struct WorkPool::Threads : boost::asio::thread_pool {
  using thread_pool::thread_pool;
};

WorkPool::WorkPool(std::string name, std::size_t threads, std::size_t max_jobs)
    : name_(std::move(name)),
      thread_count_(threads),
      max_jobs_(max_jobs),
      threads_(std::make_unique<Threads>(threads)) {}

WorkPool::~WorkPool() = default;

Task<> WorkPool::submit(std::function<void()> job) {
  if (++jobs_ > max_jobs_) {
    --jobs_;
    throw Unavailable("too many " + name_ + " are waiting");
  }
  std::exception_ptr failure;
  co_await suspend([&](Resume resume) {
    boost::asio::post(*threads_, [&, resume = std::move(resume)]() mutable {
      try {
        job();
      } catch (...) {
        failure = std::current_exception();
      }
      resume();
    });
  });
  --jobs_;
  if (failure) std::rethrow_exception(failure);
}

}  // namespace linli
