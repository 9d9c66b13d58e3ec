#include "core/turns.hpp"

namespace linli {

Task<Turns::Turn> Turns::wait_for(std::int64_t who) {
  bool is_refused = false;
  co_await suspend([&](Resume resume) {
    const std::scoped_lock lock(mutex_);
    const auto [line, is_first] = waiting_.try_emplace(who);
    is_refused = !is_first && line->second.size() + 1 >= max_jobs_each_;
    if (is_first || is_refused) {
      resume();
    } else {
      line->second.push_back(std::move(resume));
    }
  });
  co_return Turn(is_refused ? nullptr : this, Pass{who});
}

void Turns::pass_on(std::int64_t who) {
  const std::scoped_lock lock(mutex_);
  const auto line = waiting_.find(who);
  if (line->second.empty()) {
    waiting_.erase(line);
    return;
  }
  line->second.front()();
  line->second.pop_front();
}

}  // namespace linli
