#include "core/task_group.hpp"

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>

#include "core/log.hpp"

namespace linli {

namespace asio = boost::asio;

void TaskGroup::spawn(Task<> task) {
  ++running_;
  asio::co_spawn(executor_, std::move(task), [this](const std::exception_ptr& failure) {
    try {
      if (failure) std::rethrow_exception(failure);
    } catch (const std::exception& error) {
      log::warn("background task failed: {}", error.what());
    }
    if (--running_ == 0 && stopping_) idle_.fire();
  });
}

void TaskGroup::repeat(std::string name, Millis pause, std::function<Task<>()> job) {
  spawn(run_repeatedly(std::move(name), pause, std::move(job)));
}

Task<> TaskGroup::run_repeatedly(std::string name, Millis pause, std::function<Task<>()> job) {
  constexpr Millis first_backoff{50};
  constexpr Millis longest_backoff{1000};
  Millis backoff{0};
  while (!stopping_) {
    try {
      co_await job();
      if (backoff > Millis{0}) log::info("{} works again", name);
      backoff = Millis{0};
    } catch (const std::exception& error) {
      if (backoff == Millis{0}) log::warn("{} failed and will retry: {}", name, error.what());
      backoff = std::clamp(backoff * 2, first_backoff, longest_backoff);
    }
    co_await rest(backoff > Millis{0} ? backoff : pause);
  }
}

Task<> TaskGroup::rest(Millis duration) {
  if (stopping_) co_return;
  asio::steady_timer timer(executor_, duration);
  const auto waker = wakers_.emplace(wakers_.end(), [&timer] { timer.cancel(); });
  boost::system::error_code woken_early;
  co_await timer.async_wait(asio::redirect_error(as_task, woken_early));
  wakers_.erase(waker);
}

Task<> TaskGroup::stop() {
  stopping_ = true;
  for (const auto& wake : wakers_) wake();
  if (running_ > 0) co_await idle_.wait();
}

}  // namespace linli
