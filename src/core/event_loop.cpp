#include "core/event_loop.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/use_future.hpp>
#include <thread>

namespace linli {

namespace asio = boost::asio;

struct EventLoop::State {
  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> keep_running{context.get_executor()};
  std::jthread thread{[this] { context.run(); }};
};

EventLoop::EventLoop() : state_(std::make_unique<State>()) {}

EventLoop::~EventLoop() {
  state_->keep_running.reset();
}

Executor EventLoop::executor() {
  return state_->context.get_executor();
}

void EventLoop::run(Task<> task) {
  asio::co_spawn(state_->context, std::move(task), asio::use_future).get();
}

}  // namespace linli
