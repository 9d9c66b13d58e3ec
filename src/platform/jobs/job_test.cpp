#include "platform/jobs/job.hpp"

#include <gmock/gmock.h>

#include "core/async.hpp"
#include "support/platform_fixture.hpp"

namespace linli::test {
namespace {

class Jobs : public PlatformTest {
 protected:
  jobs::Job hourly(Thread& on) {
    return {on.redis, on.tasks, site.sql, "test", 1h, [this](Time due) { return work(due); }};
  }

  Task<> work(Time due) {
    if (auto meanwhile = std::exchange(during_work, nullptr)) meanwhile();
    runs.push_back(due);
    co_return;
  }

  const Time noon = Day{std::chrono::days{20'000}} + 12h;
  Thread other{site};
  jobs::Job here = hourly(thread);
  jobs::Job elsewhere = hourly(other);
  std::function<void()> during_work;
  std::vector<Time> runs;
};

TEST_F(Jobs, RunOnceAPeriodAcrossProcessesAndAWipe) {
  during_work = [&] { other.run(elsewhere.run_if_due(noon + 1min)); };
  thread.run(here.run_if_due(noon));
  thread.command("FLUSHALL");
  other.run(elsewhere.run_if_due(noon + 59min));
  other.run(elsewhere.run_if_due(noon + 60min));
  thread.run(here.run_if_due(noon + 61min));
  EXPECT_THAT(runs, testing::ElementsAre(noon, noon + 1h));
}

TEST_F(Jobs, CatchUpAfterDowntimeWithOneRun) {
  thread.run(here.run_if_due(noon));
  other.run(elsewhere.run_if_due(noon + 5h + 20min));
  EXPECT_THAT(runs, testing::ElementsAre(noon, noon + 5h));
}

TEST_F(Jobs, AFailedRunIsMadeAgain) {
  during_work = [] { throw std::runtime_error("midway"); };
  EXPECT_THROW(thread.run(here.run_if_due(noon)), std::runtime_error);
  thread.command("FLUSHALL");  // In place of waiting for the lock.
  other.run(elsewhere.run_if_due(noon));
  EXPECT_THAT(runs, testing::ElementsAre(noon));
}

TEST_F(Jobs, SurviveAClockThatWasFarAhead) {
  other.run(elsewhere.run_if_due(noon + 1000h));
  thread.run(here.run_if_due(noon));
  EXPECT_THAT(runs, testing::ElementsAre(noon + 1000h, noon));
}

}  // namespace
}  // namespace linli::test
