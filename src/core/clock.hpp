#pragma once

#include <atomic>
#include <chrono>

namespace linli {

using Millis = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Millis>;

// Time-outs use this clock, which never jumps.
using Steady = std::chrono::steady_clock;

inline std::int64_t epoch_ms(Time time) {
  return time.time_since_epoch().count();
}

// The time of day that business rules see. Tests move it; it keeps running from there. Thread-safe.
class Clock {
 public:
  Time now() const { return system_now() + offset_.load(std::memory_order_relaxed); }
  void set(Time time) { offset_ = time - system_now(); }

 private:
  static Time system_now() { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }

  std::atomic<Millis> offset_{};
};

}  // namespace linli
