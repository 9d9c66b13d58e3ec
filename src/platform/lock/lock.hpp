#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "platform/redis/client.hpp"

namespace linli::lock {

// A lock across processes, owned by this object. While it is held, a watchdog renews its lease, so it
// outlives a dead holder by one lease at most.
//
// A holder that stalls for a whole lease loses it without knowing. What it guards must therefore check:
// a store by refusing a lower fence() than it has seen, a script by comparing the key's field `owner`
// with owner().
class Lock {
 public:
  static constexpr Millis usual_lease{3000};

  // The key must have a {hash tag}. Its last fence stays in Redis for `fence_kept`, so that the next is
  // higher even if the server's clock is set back meanwhile.
  Lock(redis::Client& redis, TaskGroup& tasks, std::string key, Millis lease = usual_lease,
       Millis fence_kept = std::chrono::days{1});
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;

  // Frees it in the background if it is still held.
  ~Lock();

  // Returns false if another still holds it after `wait`. Re-entrant: each success needs a release().
  Task<bool> acquire(Millis wait);

  // Returns false if the lock had been lost. Never frees another's.
  Task<bool> release();

  // False once the lease may have run out.
  bool held() const;

  // Higher for each new holder.
  std::int64_t fence() const;

  const std::string& owner() const { return owner_; }

 private:
  struct Tenure;

  Task<bool> try_once();
  static Task<bool> extend(std::shared_ptr<Tenure> tenure, Millis lease);
  static Task<> keep_renewed(std::shared_ptr<Tenure> tenure, TaskGroup& tasks, Millis lease);
  static Task<> abandon(std::shared_ptr<Tenure> tenure);

  redis::Client& redis_;
  TaskGroup& tasks_;
  const std::string key_;
  const std::string owner_;
  const Millis lease_;
  const Millis fence_kept_;
  std::shared_ptr<Tenure> tenure_;
};

}  // namespace linli::lock
