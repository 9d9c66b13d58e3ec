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
  Reply ask(const std::string& text, const Person& reader = {}, const std::string& more = "") const {
    return client.get("/search?" + fetch::encode({{"q", text}}) + more, reader.token);
  }
  std::vector<std::int64_t> found(const char* kind, const std::string& text,
                                  const std::string& more = "") const {
    return ids_in(ask(text, {}, more).data().at(kind));
  }
  // `more` is further JSON members, each after a comma, which replace the usual ones.
  std::int64_t shop_named(std::string_view name, std::string_view area = "", std::string_view more = "") {
    return client
        .post("/shop", boss,
              fmt::format(R"({{"name":"{}","area":"{}","typeId":1,"address":"路","x":1,"y":1{}}})", name,
                          area, more))
        .number();
  }

  const std::string boss = admin();
};

TEST_F(Searching, UnderstandsHowPeopleTypeChineseNames) {
  const std::map<std::string, std::vector<std::string>> typed_for{
      {"蜀香居(城西银泰店)", {"蜀香居城西", "蜀香居 银泰", "属香居", "银泰蜀香居"}},
      {"青禾·小馆", {"青禾小馆"}},
      {"海底捞火锅(水晶城购物中心店)", {"海底捞火锅水晶城"}},
      {"红灯笼老火锅",
       {"红灯笼火锅", "hongdenglong", "hdll", "红deng笼", "hongdl", "hondenlong",
        "附近有什么好吃的红灯笼😋😋"}},
      {"云朵烘焙", {"烘培"}},
      {"重庆长乐坊", {"chongqing", "changle", "cqcl", "congqin"}},
      {"臺南擔仔麵", {"担仔面", "danzai"}}};
  for (const auto& [name, ways] : typed_for) {
    const std::int64_t id = shop_named(name);
    for (const std::string& typed : ways) {
      EXPECT_THAT(found("shops", typed), ElementsAre(id)) << typed;
      EXPECT_EQ(ask(typed).data().at("closest").at("shops"), false) << typed;
    }
  }
  for (const char* typed : {"火锅店", "huoguodian", "离我最近的火锅"})
    EXPECT_EQ(found("shops", typed).size(), 2) << typed;
  EXPECT_THAT(found("shops", "面馆"), ElementsAre(shop, testing::_)) << "and then 臺南擔仔麵";
  EXPECT_EQ(found("shops", "hdl").size(), 2);
  const std::int64_t gym = shop_named("铁馆", "", R"(,"typeId":4,"address":"文三路 8 号")");
  for (const char* typed : {"健身", "健身房", "文三路"})
    EXPECT_THAT(found("shops", typed), ElementsAre(gym)) << typed;
  EXPECT_THAT(found("shops", "（。）"), IsEmpty());
}

TEST_F(Searching, RanksByTheMatchThenByDistanceAndRating) {
  const std::int64_t in_area = shop_named("米铺", "青禾", R"(,"score":50,"avgPrice":9)");
  const std::int64_t far = shop_named("青禾茶室", "", R"(,"y":1.05,"score":50)");
  const std::int64_t poor = shop_named("青禾书店", "", R"(,"score":10,"typeId":2,"openHours":"00:00-24:00")");
  const std::int64_t good = shop_named("老青禾", "", R"(,"y":1.001,"score":40)");
  const std::int64_t named = shop_named("青禾(二店)", "", R"(,"y":1.1)");
  const std::string here = "&x=1&y=1";
  EXPECT_THAT(found("shops", "青禾", here), ElementsAre(named, good, poor, far, in_area));
  EXPECT_THAT(found("shops", "青禾", here + "&size=2&current=2"), ElementsAre(poor, far));
  EXPECT_THAT(found("shops", "青禾", here + "&sortBy=distance&radius=6000"),
              ElementsAre(poor, in_area, good, far));
  EXPECT_EQ(found("shops", "青禾", "&sortBy=price").front(), in_area);
  for (const char* filter : {"&typeId=2", "&openNow=true"})
    EXPECT_THAT(found("shops", "青禾", filter), ElementsAre(poor));
  EXPECT_EQ(ask("老青禾", {}, here).data().at("shops").at(0).at("distance"), 111);
}

TEST_F(Searching, FindsADealAndItsShopInEveryProcessUntilItIsWithdrawn) {
  const Peer peer(site.settings);
  const auto elsewhere = [&] { return ids_in(peer.client.get("/search?q=提拉米苏").data().at("vouchers")); };
  EXPECT_THAT(elsewhere(), IsEmpty());
  const std::int64_t deal =
      client
          .post(
              "/voucher", boss,
              R"({"shopId":1,"title":"工作日双人下午茶","payValue":1,"actualValue":2,"items":[{"name":"提拉米苏","count":1,"price":1}]})")
          .number();
  EXPECT_THAT(elsewhere(), ElementsAre(deal));
  for (const char* typed : {"提拉米苏", "双人下午茶", "街角 下午茶", "街角提拉米苏", "街角面馆团购"}) {
    EXPECT_THAT(found("vouchers", typed), ElementsAre(deal)) << typed;
    EXPECT_THAT(found("shops", typed), ElementsAre(shop)) << typed;
  }

  EXPECT_EQ(ask("提拉米苏").data().at("shops").at(0).at("matchedDeal").at("voucherId"), deal);
  client.put(fmt::format("/voucher/{}/listed", deal), boss, R"({"listed":false})");
  EXPECT_THAT(elsewhere(), IsEmpty());
  EXPECT_THAT(found("shops", "提拉米苏"), IsEmpty());
}

TEST_F(Searching, ShowsTheClosestAndSaysSoOnlyWhenNothingHasAllTheWords) {
  const std::int64_t pot = shop_named("红灯笼老火锅");
  const std::int64_t blog =
      client.post("/blog", ann.token, R"({"shopId":1,"title":"好","content":"红灯笼老火锅"})").number();
  wait_for_events();
  EXPECT_EQ(ask("红灯笼老火锅").data().at("closest"),
            parse_json(R"({"shops":false,"vouchers":false,"blogs":false})"));
  EXPECT_EQ(ask("红灯笼老火山").data().at("closest"),
            parse_json(R"({"shops":true,"vouchers":false,"blogs":true})"));
  EXPECT_THAT(found("shops", "红灯笼老火山"), ElementsAre(pot));
  EXPECT_THAT(found("blogs", "红灯笼老火山"), ElementsAre(blog));
  EXPECT_THAT(found("shops", "红灯笼老火锅", "&current=2"), IsEmpty());
  EXPECT_THAT(found("shops", "修自行车"), IsEmpty());
}

TEST_F(Searching, SuggestsTypesAndShopsWithoutCountingASearch) {
  const std::int64_t bar = shop_named("九把刀");
  EXPECT_EQ(
      client.get("/search/suggest?q=jiuba").data(),
      parse_json(fmt::format(
          R"([{{"kind":"type","id":8,"text":"酒吧"}},{{"kind":"shop","id":{},"text":"九把刀","detail":""}}])",
          bar)));
  EXPECT_EQ(client.get("/search/suggest?q=健").data().at(0).at("text"), "健身运动");
  for (const char* typed : {"火锅", "%"}) ask(typed);
  EXPECT_TRUE(eventually(
      [&] { return client.get("/search/hot").data() == parse_json(R"([{"term":"火锅","count":1}])"); }));
}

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
  EXPECT_THAT(found("blogs", "好吃"), ElementsAre(older));
  EXPECT_EQ(count("blog_indexed"), 1);
}

TEST_F(Searching, RefusesEmptyAndOverLongQueries) {
  for (const std::string& text :
       {std::string(), std::string("  "), std::string("　"), std::string(65, 'a'), std::string("\xff")}) {
    EXPECT_EQ(ask(text).code(), "invalid_field") << text;
  }
  for (const char* target : {"/search", "/search?q=a&radius=5", "/search?q=a&x=1"})
    EXPECT_EQ(client.get(target).code(), "invalid_field") << target;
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
