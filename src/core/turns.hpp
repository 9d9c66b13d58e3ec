#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "core/async.hpp"

namespace linli {

// Shares a pool fairly: each person has one job in it at a time, so someone else's job waits behind one of
// theirs, however many they bring. Thread-safe.
class Turns {
  struct Pass {
    std::int64_t who = 0;
    void operator()(Turns* turns) const { turns->pass_on(who); }
  };

 public:
  // The turn lasts as long as this does.
  using Turn = std::unique_ptr<Turns, Pass>;

  explicit Turns(std::size_t max_jobs_each) : max_jobs_each_(max_jobs_each) {}

  // Null, at once, for someone who already has the most jobs running and waiting.
  Task<Turn> wait_for(std::int64_t who);

 private:
  void pass_on(std::int64_t who);

  const std::size_t max_jobs_each_;
  std::mutex mutex_;
  std::unordered_map<std::int64_t, std::deque<Resume>> waiting_;  // For everyone who has a turn now.
};

}  // namespace linli
