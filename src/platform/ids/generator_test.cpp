#include "platform/ids/generator.hpp"

#include <set>

#include "support/platform_fixture.hpp"

namespace linli::test {
namespace {

using ids::Generator;

class Ids : public PlatformTest {
 protected:
  // Takes a whole block, and checks that it touches none taken before.
  void take_block(Generator& generator) {
    const std::int64_t first = thread.run(generator.take(Generator::block_size));
    const auto near = firsts.lower_bound(first - Generator::block_size + 1);
    EXPECT_TRUE(near == firsts.end() || *near >= first + Generator::block_size) << first;
    firsts.insert(first);
  }

  std::int64_t seconds_since_2022() const { return epoch_ms(site.clock.now()) / 1000 - 1'640'995'200; }

  std::set<std::int64_t> firsts;
};

TEST_F(Ids, BeginWithTheSecondAndRise) {
  Generator generator(thread.redis, "test", 0);
  const std::int64_t before = seconds_since_2022();
  const std::int64_t first = thread.run(generator.take(3));
  EXPECT_GE(first >> 32, before);
  EXPECT_LE(first >> 32, seconds_since_2022());
  EXPECT_GE(thread.run(generator.take(1)), first + 3);
}

TEST_F(Ids, LeaveAnOldBlockSoThatTheySortByTime) {
  Generator generator(thread.redis, "test", 0);
  const std::int64_t first = thread.run(generator.take(1));
  std::int64_t taken = 1;
  EXPECT_TRUE(eventually([&] { return thread.run(generator.take(1)) != first + taken++; }));
  EXPECT_LT(taken, Generator::block_size);
}

TEST_F(Ids, NeverRepeatAcrossProcessesThatJustStartedOnAWipedOrStaleRedis) {
  for (int round = 0; round < 200; ++round) {
    Generator generator(thread.redis, "test", 0);
    take_block(generator);
    if (round % 3 == 0) thread.command("DEL", "ids:test");
    if (round % 3 == 1) thread.command("HSET", "ids:test", "seconds", *firsts.begin() >> 32, "sequence", 0);
  }
}

TEST_F(Ids, NeverRepeatAfterAWipeWhileTheClockIsBehind) {
  const std::int64_t from_the_future = (seconds_since_2022() + 8 * 3600) << 32 | 0xffff'fff0;
  Generator one(thread.redis, "test", from_the_future);
  Generator other(thread.redis, "test", from_the_future);
  for (int round = 0; round < 20; ++round) {
    take_block(one);
    take_block(other);
    thread.command("DEL", "ids:test");
  }
  EXPECT_GT(*firsts.begin(), from_the_future);
}

}  // namespace
}  // namespace linli::test
