#pragma once

#include <utility>  // Boost 1.81's awaitable.hpp needs it and does not include it.

#include <boost/asio/awaitable.hpp>

namespace linli {

// A lazy coroutine: it starts when awaited, so borrowed parameters must outlive the co_await.
template <class T = void>
using Task = boost::asio::awaitable<T>;

using Executor = boost::asio::any_io_executor;

}  // namespace linli
