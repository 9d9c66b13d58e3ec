#include <gmock/gmock.h>

#include <random>

#include "core/fold.hpp"
#include "core/text.hpp"
#include "platform/fetch/fetch.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Searching : public SocialTest {
 protected:
  Reply ask(const std::string& text, const Person& reader = {}) const {
    return client.get("/search?" + fetch::encode({{"q", text}}), reader.token);
  }
  std::vector<std::int64_t> found(const char* kind, const std::string& text) const {
    return ids_in(ask(text).data().at(kind));
  }
  std::int64_t shop_named(std::string_view name, std::string_view area) {
    return client
        .post("/shop", admin(),
              fmt::format(R"({{"name":"{}","area":"{}","typeId":1,"address":"路","x":1,"y":1}})", name, area))
        .number();
  }
};

TEST_F(Searching, FindsChineseAndEnglishPartsOfNamesAndAreas) {
  const std::int64_t pot = shop_named("海底捞火锅水晶城店", "大关");
  const std::int64_t club = shop_named("Lucky KTV（水晶城）", "运河上街");
  EXPECT_THAT(found("shops", "火锅"), ElementsAre(pot));
  EXPECT_THAT(found("shops", "捞"), ElementsAre(pot));
  EXPECT_THAT(found("shops", "水晶城"), ElementsAre(pot, club));
  EXPECT_THAT(found("shops", " ｋｔｖ( "), ElementsAre(club));
  EXPECT_THAT(found("shops", "UCK"), ElementsAre(club));
  EXPECT_THAT(found("shops", "大关　火锅"), ElementsAre(pot));
  EXPECT_THAT(found("shops", "店大"), IsEmpty());
  EXPECT_THAT(found("shops", "锅火"), IsEmpty());
  EXPECT_THAT(ids_in(client.get("/shop/of/name?" + fetch::encode({{"name", "大关"}})).data()), IsEmpty());

  client.put("/shop", admin(), fmt::format(R"({{"id":{},"name":"烧烤"}})", pot));
  EXPECT_THAT(found("shops", "火锅"), IsEmpty());
  EXPECT_THAT(found("shops", "烧烤"), ElementsAre(pot));
}

TEST_F(Searching, FollowsABlogThroughEditAndDeletion) {
  const std::int64_t older = post(ann);
  const std::int64_t newer = post(ann);
  wait_for_events();
  EXPECT_THAT(found("blogs", "好店"), ElementsAre(newer, older));
  client.put(fmt::format("/blog/{}", older), ann.token, R"({"title":"Best noodles"})");
  client.remove(fmt::format("/blog/{}", newer), ann.token);
  EXPECT_THAT(found("blogs", "好店"), testing::Not(testing::Contains(newer)));
  wait_for_events();
  EXPECT_THAT(found("blogs", "好"), IsEmpty());
  EXPECT_THAT(found("blogs", "NOODLE"), ElementsAre(older));
  EXPECT_EQ(count(fmt::format("search_gram WHERE kind = 'blog' AND subject_id = {}", newer)), 0);
}

TEST_F(Searching, RefusesEmptyAndOverLongQueries) {
  for (const std::string& text :
       {std::string(), std::string("  "), std::string("　"), std::string(65, 'a'), std::string("\xff")}) {
    EXPECT_EQ(ask(text).code(), "invalid_field") << text;
  }
  EXPECT_EQ(client.get("/search").code(), "invalid_field");
  EXPECT_EQ(client.get("/search/hot?days=2").code(), "invalid_field");
}

TEST_F(Searching, CountsATermOncePerVisitor) {
  for (const char* spelling : {"KTV", "ktv ", "ktv"}) ask(spelling, ann);
  for (const Person& reader : {ann, bob}) ask("火锅", reader);
  EXPECT_TRUE(eventually([&] {
    return client.get("/search/hot").data() ==
           parse_json(R"([{"term":"火锅","count":2},{"term":"ktv","count":1}])");
  }));
}

class SearchParts : public PlatformTest {
 protected:
  std::minstd_rand dice{6};
};

TEST_F(SearchParts, HotTermsCountOnlySoManySearchesOfOneVisitorAndOfAll) {
  search::HotTerms hot(thread.runtime, {.per_day = 8, .per_visitor = 3});
  const auto counted_after = [&](std::int64_t visitor) {
    for (int term = 0; term < 20; ++term) hot.note(fmt::format("{} {}", visitor, term), {visitor});
    thread.run(hot.flush(site.clock.now()));
    return thread.run(hot.top(1)).value().size();
  };
  EXPECT_EQ(counted_after(1), 3);
  EXPECT_EQ(counted_after(2), 6);
  EXPECT_EQ(counted_after(3), 8);
}

TEST_F(SearchParts, HotTermsEqualABruteForceCountAsDaysPass) {
  search::HotTerms hot(thread.runtime, {.per_day = 1000, .per_visitor = 1000});
  std::vector<std::map<std::string, std::set<std::int64_t>>> days;
  for (int day = 0; day < 9; ++day) {
    site.clock.set(site.zone.start_of(Day{std::chrono::days{21'000 + day}}) + 1h);
    days.emplace_back();
    for (int left = day < 6 ? 200 : 0; left > 0; --left) {
      const std::string term = fmt::format("a:{}", dice() % (1 + dice() % 20));
      const auto visitor = static_cast<std::int64_t>(dice() % 25) - 5;
      hot.note(term, {visitor});
      days.back()[term].insert(visitor);
      if (left % 50 == 1) thread.run(hot.flush(site.clock.now()));
    }
    for (const int window : {1, 3}) {
      std::map<std::string, std::set<std::int64_t>> all;
      for (int past = std::max(0, day - window + 1); past <= day; ++past) {
        for (const auto& [term, visitors] : days[past]) all[term].insert(visitors.begin(), visitors.end());
      }
      auto expected =
          list_of(all, [](const auto& term) { return std::pair(-std::ssize(term.second), term.first); });
      std::ranges::sort(expected);
      const auto top = thread.run(hot.top(window)).value();
      ASSERT_EQ(list_of(top, [](const auto& one) { return std::pair(-one.count, one.term); }),
                (Page{0, 32}.of(expected)))
          << day;
    }
  }
  const redis::Reply keys = thread.command("KEYS", "{searches}:terms:*");
  ASSERT_FALSE(keys.items.empty());
  for (const redis::Reply& key : keys.items) {
    EXPECT_EQ(thread.command("TYPE", key.text).text, "zset");
    EXPECT_GT(thread.command("PTTL", key.text).integer(), 0);
  }
}

}  // namespace
}  // namespace linli::test
