#include "core/parallel.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>

namespace linli {

Parallel::Parallel(TaskGroup& tasks, Millis time_allowed)
    : tasks_(tasks), deadline_(Steady::now() + time_allowed) {}

Task<> Parallel::wait() {
  if (progress_->running == 0) co_return;
  boost::asio::steady_timer timer(tasks_.executor(), deadline_);
  progress_->wake = [&timer] { timer.cancel(); };
  boost::system::error_code woken_early;
  co_await timer.async_wait(boost::asio::redirect_error(as_task, woken_early));
  progress_->wake = nullptr;
}

}  // namespace linli
