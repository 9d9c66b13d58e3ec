#include "platform/lock/lock.hpp"

#include "support/platform_fixture.hpp"

namespace linli::test {
namespace {

using lock::Lock;
using redis::Command;

constexpr const char* lock_key = "{test}:lock";

// A Lock belongs to its thread from start to end.
class Locks : public PlatformTest {
 protected:
  void TearDown() override {
    thread.on_thread([&] { locks_.clear(); });
  }

  Lock& new_lock(Millis lease = 60s) {
    return locks_.emplace_back(thread.redis, thread.tasks, lock_key, lease);
  }
  bool acquire(Lock& lock, Millis wait = 0ms) { return thread.run(lock.acquire(wait)); }
  bool release(Lock& lock) { return thread.run(lock.release()); }

  bool held(const Lock& lock) {
    bool held = false;
    thread.on_thread([&] { held = lock.held(); });
    return held;
  }

 private:
  std::list<Lock> locks_;
};

Task<> count_under_lock(Runtime runtime, int times) {
  for (int i = 0; i < times; ++i) {
    Lock lock(runtime.redis, runtime.tasks, lock_key, 60s);
    EXPECT_TRUE(co_await lock.acquire(60s));
    const std::int64_t count = (co_await runtime.redis.call(Command("GET", "count"))).integer();
    co_await runtime.redis.call(Command("SET", "count", count + 1));
    co_await lock.release();
  }
}

Task<> fail_while_holding(Runtime runtime) {
  Lock lock(runtime.redis, runtime.tasks, lock_key, 1h);
  EXPECT_TRUE(co_await lock.acquire(0ms));
  throw std::runtime_error("failed");
}

TEST_F(Locks, LetOneHolderWorkAtATime) {
  thread.command("SET", "count", 0);
  {
    std::vector<std::jthread> processes;
    while (processes.size() < 4) {
      processes.emplace_back([&] {
        Thread other(site);
        other.run(count_under_lock(other.runtime, 50));
      });
    }
  }
  EXPECT_EQ(thread.command("GET", "count").integer(), 200);
}

TEST_F(Locks, AreReentrantAndFreedByTheLastRelease) {
  Lock& mine = new_lock();
  Lock& theirs = new_lock();
  ASSERT_TRUE(acquire(mine));
  const std::int64_t fence = mine.fence();
  ASSERT_TRUE(acquire(mine));
  EXPECT_EQ(mine.fence(), fence);
  EXPECT_TRUE(release(mine));
  EXPECT_FALSE(acquire(theirs, 50ms));
  EXPECT_FALSE(release(theirs));
  EXPECT_TRUE(release(mine));
  EXPECT_TRUE(acquire(theirs));
}

TEST_F(Locks, OutliveTheirLeaseWhileTheHolderLives) {
  Lock& mine = new_lock(1500ms);
  ASSERT_TRUE(acquire(mine));
  EXPECT_FALSE(acquire(new_lock(), 3500ms));
  EXPECT_TRUE(release(mine));
}

TEST_F(Locks, ThatLapsedFreeNobodyElsesAndHaveTheLowerFence) {
  Lock& slow = new_lock(600ms);
  Lock& next = new_lock();
  ASSERT_TRUE(acquire(slow));
  thread.command("PEXPIRE", lock_key, 0);
  ASSERT_TRUE(acquire(next));
  EXPECT_GT(next.fence(), slow.fence());
  EXPECT_TRUE(eventually([&] { return !held(slow); }));
  EXPECT_FALSE(release(slow));
  EXPECT_EQ(thread.command("HGET", lock_key, "owner").text, next.owner());
}

TEST_F(Locks, KeepTheirFencesRisingThroughAWipe) {
  Lock& before = new_lock();
  Lock& after = new_lock();
  ASSERT_TRUE(acquire(before));
  thread.command("FLUSHALL");
  ASSERT_TRUE(acquire(after));
  EXPECT_GT(after.fence(), before.fence());
}

TEST_F(Locks, AreFreedWhenTheirHolderThrows) {
  EXPECT_THROW(thread.run(fail_while_holding(thread.runtime)), std::runtime_error);
  EXPECT_TRUE(acquire(new_lock(), 60s));
}

}  // namespace
}  // namespace linli::test
