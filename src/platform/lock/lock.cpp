#include "platform/lock/lock.hpp"

#include <algorithm>
#include <cassert>

#include "core/random.hpp"
#include "platform/lock/scripts.hpp"

namespace linli::lock {

// One unbroken time of holding. The watchdog shares it, and may outlive the Lock.
struct Lock::Tenure {
  redis::Client& redis;
  std::string key;
  std::string owner;
  std::int64_t fence;
  Steady::time_point sure_until;
  int depth = 1;
};

Lock::Lock(redis::Client& redis, TaskGroup& tasks, std::string key, Millis lease, Millis fence_kept)
    : redis_(redis),
      tasks_(tasks),
      key_(std::move(key)),
      owner_(random_token()),
      lease_(lease),
      fence_kept_(fence_kept) {
  assert(key_.contains('{'));
}

Lock::~Lock() {
  if (!tenure_) return;
  tenure_->depth = 0;
  tasks_.spawn(best_effort(abandon(tenure_)));
}

Task<bool> Lock::acquire(Millis wait) {
  const auto deadline = Steady::now() + wait;
  while (!co_await try_once()) {
    const auto left = std::chrono::ceil<Millis>(deadline - Steady::now());
    if (left <= Millis{0}) co_return false;
    co_await sleep_for(std::min(left, Millis{5 + random_below(20)}));
  }
  co_return true;
}

Task<bool> Lock::try_once() {
  const auto sure_until = Steady::now() + lease_;
  const redis::Reply fence = co_await redis_.run_replicated(scripts::acquire, {key_, key_ + ":fence"},
                                                            redis::Command(owner_, lease_, fence_kept_));
  if (fence.nil()) co_return false;
  if (tenure_ && tenure_->fence == fence.integer()) {
    ++tenure_->depth;
    co_return true;
  }
  // If an earlier tenure was lost, its callers still owe their releases.
  const int owed = tenure_ ? std::exchange(tenure_->depth, 0) : 0;
  tenure_ = std::make_shared<Tenure>(redis_, key_, owner_, fence.integer(), sure_until, owed + 1);
  tasks_.spawn(keep_renewed(tenure_, tasks_, lease_));
  co_return true;
}

Task<bool> Lock::release() {
  if (!tenure_) co_return false;
  if (--tenure_->depth > 0) co_return held();
  co_return co_await extend(std::exchange(tenure_, nullptr), Millis{0});
}

bool Lock::held() const {
  return tenure_ && Steady::now() < tenure_->sure_until;
}

std::int64_t Lock::fence() const {
  assert(tenure_);
  return tenure_->fence;
}

Task<bool> Lock::extend(std::shared_ptr<Tenure> tenure, Millis lease) {
  const auto asked_at = Steady::now();
  const redis::Reply owned =
      co_await tenure->redis.run(scripts::extend, {tenure->key}, redis::Command(tenure->owner, lease));
  tenure->sure_until = owned.integer() == 1 ? asked_at + lease : Steady::time_point{};
  co_return owned.integer() == 1;
}

Task<> Lock::keep_renewed(std::shared_ptr<Tenure> tenure, TaskGroup& tasks, Millis lease) {
  constexpr Millis pause_at_shutdown{20};
  while (tenure->depth > 0) {
    // A rest ends at once during shutdown, when the holder may still have work to finish.
    co_await (tasks.stopping() ? sleep_for(pause_at_shutdown) : tasks.rest(lease / 3));
    try {
      if (tenure->depth == 0 || !co_await extend(tenure, lease)) break;
    } catch (const Unavailable&) {
      continue;  // The lease may outlast the outage.
    }
  }
}

Task<> Lock::abandon(std::shared_ptr<Tenure> tenure) {
  co_await extend(std::move(tenure), Millis{0});
}

}  // namespace linli::lock
