#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

#include "core/ids.hpp"

namespace linli::http {

// Counts the uploads that each user has under way, on all threads of a process.
class Uploaders {
  struct Leave {
    UserId user;
    void operator()(Uploaders* uploaders) const { uploaders->leave(user); }
  };

 public:
  // The upload counts as long as this lasts.
  using Place = std::unique_ptr<Uploaders, Leave>;

  explicit Uploaders(std::size_t max_each) : max_each_(max_each) {}

  // Null for someone who has the most already.
  Place enter(UserId user) {
    const std::scoped_lock lock(mutex_);
    std::size_t& count = counts_[user.value];
    if (count >= max_each_) return {nullptr, Leave{user}};
    ++count;
    return {this, Leave{user}};
  }

 private:
  void leave(UserId user) {
    const std::scoped_lock lock(mutex_);
    if (--counts_[user.value] == 0) counts_.erase(user.value);
  }

  const std::size_t max_each_;
  std::mutex mutex_;
  std::unordered_map<std::int64_t, std::size_t> counts_;
};

}  // namespace linli::http
