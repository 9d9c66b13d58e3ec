#include "core/async.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/this_coro.hpp>

#include "core/errors.hpp"
#include "core/log.hpp"

namespace linli {

namespace asio = boost::asio;

Task<> suspend(std::move_only_function<void(Resume)> start) {
  return asio::async_initiate<decltype(as_task)&, void()>(
      [start = std::move(start)](auto handler) mutable {
        start([handler = std::move(handler)]() mutable {
          const Executor executor = handler.get_executor();
          asio::post(executor, std::move(handler));
        });
      },
      as_task);
}

Task<> yield() {
  return asio::post(as_task);
}

Task<> sleep_for(Millis duration) {
  asio::steady_timer timer(co_await asio::this_coro::executor, duration);
  co_await timer.async_wait(as_task);
}

Task<> best_effort(Task<> step) {
  try {
    co_await std::move(step);
  } catch (const Unavailable& outage) {
    log::debug("left for later: {}", outage.what());
  }
}

Task<> Signal::wait() {
  return suspend([this](Resume resume) {
    if (fired_) {
      resume();
    } else {
      waiters_.push_back(std::move(resume));
    }
  });
}

void Signal::fire() {
  fired_ = true;
  for (Resume& resume : std::exchange(waiters_, {})) resume();
}

}  // namespace linli
