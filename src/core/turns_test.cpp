#include "core/turns.hpp"

#include "support/platform_fixture.hpp"

namespace linli::test {
namespace {

Task<> keep_turn(Turns& turns, std::int64_t who, Turns::Turn& kept) {
  kept = co_await turns.wait_for(who);
}

using TakingTurns = PlatformTest;

TEST_F(TakingTurns, ASecondJobWaitsForItsOwnersFirstAndForNobodyElse) {
  Turns turns(2);
  Turns::Turn first = thread.run(turns.wait_for(1));
  Turns::Turn second;
  thread.on_thread([&] { thread.tasks.spawn(keep_turn(turns, 1, second)); });
  const auto has_second = [&] {
    bool has = false;
    thread.on_thread([&] { has = second != nullptr; });
    return has;
  };
  EXPECT_NE(thread.run(turns.wait_for(2)), nullptr);
  EXPECT_FALSE(has_second());
  EXPECT_EQ(thread.run(turns.wait_for(1)), nullptr) << "a third is one too many";
  first.reset();
  EXPECT_TRUE(eventually(has_second));
}

}  // namespace
}  // namespace linli::test
