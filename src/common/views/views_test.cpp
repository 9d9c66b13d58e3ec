#include <gmock/gmock.h>

#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using std::chrono::days;

class Views : public TradeTest {
 protected:
  std::int64_t views_of(std::string_view kind, std::int64_t id) const {
    return client.get(fmt::format("/views/{}/{}", kind, id)).number();
  }

  Reply audience(const std::string& path, const std::string& token, Day from, Day to) const {
    return client.get(fmt::format("{}?from={}&to={}", path, format_day(from), format_day(to)), token);
  }

  // The visitors with these numbers, the last excluded, view the shop once each.
  void visit(std::int64_t first, std::int64_t last, Day day) {
    for (std::int64_t visitor = first; visitor < last; ++visitor) {
      worker.views.note_shop({shop}, {visitor});
      if (visitor % 20'000 == 0 || visitor + 1 == last)
        worker.loop.run(worker.views.flush(site.zone.start_of(day)));
    }
    worker.loop.run(worker.views.save());
  }

  Json shop_audience(Day from, Day to) {
    return audience(fmt::format("/admin/shops/{}/audience", shop), admin(), from, to).data();
  }

  const Day today = site.zone.day_of(site.clock.now());
};

TEST_F(Views, AreCountedForPagesThatExistAndGoOnAfterAWipe) {
  const std::int64_t blog = post(ann);
  for (int i = 0; i < 3; ++i) read(blog, bob);
  read(blog);
  client.get(fmt::format("/shop/{}", shop));
  client.get(fmt::format("/shop/{}?preview=true", shop));
  client.get(fmt::format("/blog/{}?preview=true", blog)).data();
  client.get("/shop/999");
  client.get("/blog/999");
  ASSERT_TRUE(eventually([&] {
    return count("view_tally WHERE kind = 'blog' AND views = 4") == 1 && views_of("shop", shop) == 1;
  }));
  EXPECT_EQ(thread.command("GET", fmt::format("views:{{blog:{}:all}}", blog)).text, "4");
  EXPECT_EQ(count("view_tally WHERE subject_id = 999"), 0);

  wipe();
  EXPECT_EQ(views_of("blog", blog), 4);
  read(blog, bob);
  EXPECT_TRUE(eventually([&] { return views_of("blog", blog) == 5; }));
  EXPECT_TRUE(eventually(
      [&] { return audience("/user/reach", ann.token, today, today + days{1}).data().at("views") == 5; }));
  EXPECT_EQ(audience("/user/reach", ann.token, today, today + days{1}).data().at("visitors"), 2)
      << "Bob and the guest";
}

TEST_F(Views, CostAReadNoRoundTripAndAnyNumberOfThemAFixedFew) {
  const auto before = worker.redis.round_trips();
  for (std::int64_t id = 1; id <= 1000; ++id) worker.views.note_blog({id}, {id}, {id});
  EXPECT_EQ(worker.redis.round_trips(), before);
  worker.loop.run(worker.views.flush(site.clock.now()));
  EXPECT_LE(worker.redis.round_trips() - before, 3);
  EXPECT_EQ(views_of("blog", 1000), 1);
}

TEST_F(Views, AreSavedWhenTheServerStops) {
  client.get(fmt::format("/shop/{}", shop));
  node.reset();
  EXPECT_EQ(count("view_tally WHERE kind = 'shop' AND views = 1"), 2) << "the day's and that of all time";
}

TEST_F(Views, VisitorsCountOnceOverAnyRangeOfDaysAndPastDaysSurviveAWipe) {
  visit(1, 11, today - days{400});
  visit(6, 21, today - days{2});
  visit(6, 9, today - days{2});
  visit(16, 31, today - days{1});
  wipe();

  const Json recent = shop_audience(today - days{3}, today - days{1});
  EXPECT_EQ(recent.at("views"), 33);
  EXPECT_EQ(recent.at("visitors"), 25);
  std::vector<std::pair<std::int64_t, std::int64_t>> by_day;
  for (const Json& day : recent.at("days").as_array())
    by_day.emplace_back(day.at("views").as_int64(), day.at("visitors").as_int64());
  EXPECT_EQ(by_day, (decltype(by_day){{0, 0}, {18, 15}, {15, 15}}));
  EXPECT_EQ(shop_audience(today - days{1000}, today).at("visitors"), 30);
  EXPECT_EQ(audience("/admin/audience", admin(), today - days{1000}, today).data().at("visitors"), 30);
  EXPECT_EQ(audience("/admin/audience", admin(), today, today - days{1}).code(), "invalid_field");
  EXPECT_EQ(audience("/admin/audience", admin(), today - days{4000}, today).code(), "invalid_field");
}

TEST_F(Views, AMillionVisitorsTakeUnder20KilobytesAndAreCountedWithinTwoPercent) {
  visit(1, 1'000'001, today);
  EXPECT_LE(
      thread.command("MEMORY", "USAGE", fmt::format("views:{{shop:{}:{}}}:visitors", shop, format_day(today)))
          .integer(),
      20'000);
  const Json figures = shop_audience(today, today);
  EXPECT_EQ(figures.at("views"), 1'000'000);
  EXPECT_THAT(figures.at("visitors").as_int64(),
              testing::AllOf(testing::Gt(980'000), testing::Lt(1'020'000)));
}

}  // namespace
}  // namespace linli::test
