#pragma once

#include <memory>

#include "core/async.hpp"

namespace linli {

// One thread's copy of something that may be a moment old. Callers share one making of it, and its failure.
template <class T>
class Memo {
 public:
  explicit Memo(Millis lifetime) : lifetime_(lifetime) {}

  // `make` gives a Task<T>.
  template <class Make>
  Task<T> get(Make make) {
    auto result = result_;
    if (Steady::now() < good_until_) {
      co_await result->wait();
    } else {
      result = result_ = std::make_shared<SharedResult<T>>();
      good_until_ = Steady::time_point::max();
      co_await result->produce(make());
      good_until_ = Steady::now() + lifetime_;
    }
    co_return result->get();
  }

 private:
  const Millis lifetime_;
  Steady::time_point good_until_;
  std::shared_ptr<SharedResult<T>> result_;
};

}  // namespace linli
