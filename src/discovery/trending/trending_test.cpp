#include <gmock/gmock.h>

#include <random>

#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using trending::Ranking;
using trending::Window;

class Trending : public SocialTest {
 protected:
  // The blogs' ids and their views.
  using List = std::vector<std::pair<std::int64_t, std::int64_t>>;

  bool becomes(std::string_view window, const List& expected) const {
    return eventually([&] {
      List shown;
      const Json blogs = client.get(fmt::format("/blog/trending?window={}", window)).data();
      for (const Json& blog : blogs.as_array())
        shown.emplace_back(blog.at("id").as_int64(), blog.at("views").as_int64());
      return shown == expected;
    });
  }

  const Time start = std::chrono::ceil<std::chrono::hours>(site.clock.now());
};

TEST_F(Trending, EachWindowFillsAndExpires) {
  site.clock.set(start + 10min);
  ASSERT_TRUE(eventually(
      [&] { return count(fmt::format("job_run WHERE due_at = '{}'", Zone().format(start))) == 1; }));
  const std::int64_t quiet = post(ann);
  const std::int64_t popular = post(ann);
  for (int reload = 0; reload < 5; ++reload) read(quiet, ann);
  for (const Person& reader : {ann, bob, cat}) read(popular, reader);
  const List both{{popular, 3}, {quiet, 1}};
  ASSERT_TRUE(becomes("live", both));
  EXPECT_TRUE(becomes("hour", {}));

  site.clock.set(start + 65min);
  EXPECT_TRUE(becomes("hour", both));
  EXPECT_TRUE(becomes("day", both));
  EXPECT_TRUE(becomes("live", both));
  site.clock.set(start + 75min);
  EXPECT_TRUE(becomes("live", {}));

  site.clock.set(start + 24h + 30min);
  EXPECT_TRUE(becomes("hour", {}));
  wipe();
  EXPECT_TRUE(becomes("day", both));
  site.clock.set(start + 25h);
  EXPECT_TRUE(becomes("day", {}));
}

TEST_F(Trending, ShowsTenAndNoneThatIsDeleted) {
  List expected;
  for (int i = 0; i < 12; ++i) {
    expected.emplace(expected.begin(), post(ann), 1);
    read(expected.front().first);
  }
  ASSERT_TRUE(becomes("live", {expected.begin(), expected.begin() + 10}));
  client.remove(fmt::format("/blog/{}", expected.front().first), ann.token);
  EXPECT_TRUE(becomes("live", {expected.begin() + 1, expected.begin() + 11}));
  const Reply unknown = client.call({.target = "/blog/trending?window=week", .headers = "X-Lang: en\r\n"});
  EXPECT_EQ(unknown.message(), "window must be one of live, hour, day");
}

struct Reading {
  Time time;
  std::int64_t blog;
  std::int64_t visitor;
};

Ranking count_by_hand(const std::vector<Reading>& readings, Time from, Time until) {
  std::map<std::int64_t, std::set<std::int64_t>> visitors;
  for (const Reading& reading : readings) {
    if (reading.time >= from && reading.time < until) visitors[reading.blog].insert(reading.visitor);
  }
  Ranking all = list_of(
      visitors, [](const auto& blog) { return trending::Place{{blog.first}, std::ssize(blog.second)}; });
  std::ranges::sort(all, std::greater(),
                    [](const auto& place) { return std::pair(place.visitors, place.blog); });
  return Page{0, trending::Service::places_kept}.of(all);
}

class TrendingWindows : public PlatformTest {};

TEST_F(TrendingWindows, EqualABruteForceCountOfSeededReadings) {
  std::minstd_rand dice(6);
  std::vector<Reading> readings;
  Time now = Day{std::chrono::days{21'000}};
  for (int step = 0; step < 150; ++step) {
    // Multiples of seven minutes never lie exactly an hour apart, where the running clock would decide.
    const Time hour_before = std::chrono::floor<std::chrono::hours>(now);
    now += 7min * (step % 40 == 39 ? 100 : 1 + dice() % 6);
    site.clock.set(now);
    trending::Service service(thread.runtime);
    for (auto left = step == 20 ? 40'000 : dice() % 300; left > 0; --left) {
      readings.push_back({now, 1 + static_cast<std::int64_t>(dice() % (1 + dice() % 120)),
                          static_cast<std::int64_t>(dice() % (step == 20 ? 900 : 30)) - 10});
      service.note({readings.back().blog}, {readings.back().visitor});
    }
    thread.run(service.flush(now));
    thread.run(service.keep_up());

    const Time hour = std::chrono::floor<std::chrono::hours>(now);
    ASSERT_EQ(thread.run(service.top(Window::live)), count_by_hand(readings, now - 1h, Time::max())) << step;
    if (hour == hour_before) continue;
    ASSERT_EQ(thread.run(service.top(Window::hour)), count_by_hand(readings, hour - 1h, hour)) << step;
    ASSERT_EQ(thread.run(service.top(Window::day)), count_by_hand(readings, hour - 24h, Time::max())) << step;
  }
  const redis::Reply keys = thread.command("KEYS", "{trending:*");
  ASSERT_FALSE(keys.items.empty());
  for (const redis::Reply& key : keys.items) {
    EXPECT_GT(thread.command("PTTL", key.text).integer(), 0) << key.text;
    EXPECT_EQ(thread.command("TYPE", key.text).text, key.text.contains(":seen:") ? "hash" : "zset");
  }
}

}  // namespace
}  // namespace linli::test
