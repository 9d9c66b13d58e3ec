#pragma once

#include <utility>  // Boost 1.81's awaitable.hpp needs it and does not include it.

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace linli {

// Not Asio's default, a type-erased executor, which is copied and allocates at every wait.
using Executor = boost::asio::io_context::executor_type;

// A lazy coroutine: it starts when awaited, so borrowed parameters must outlive the co_await.
template <class T = void>
using Task = boost::asio::awaitable<T, Executor>;

template <class T>
Task<T> ready(T value) {
  co_return value;
}

// Makes an Asio operation give a Task.
inline constexpr boost::asio::use_awaitable_t<Executor> as_task;

}  // namespace linli
