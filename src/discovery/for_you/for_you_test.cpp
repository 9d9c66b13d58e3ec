#include <gmock/gmock.h>

#include "social/blogs/store.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;

TEST(ForYouScore, IsTheDocumentedSum) {
  const Time now = Day{std::chrono::days{20'000}};
  const for_you::Candidate blog{{1}, now - 48h, 10, 5, ShopTypeId{2}, 120, 30};
  EXPECT_DOUBLE_EQ(score(blog, {}, now), 1.5 + 1);
  EXPECT_DOUBLE_EQ(score(blog, {.shares = {{{2}, 0.25}, {{3}, 0.75}}}, now), 2.5 + 0.75);
  EXPECT_NEAR(score(blog, {.position = shops::Point{120, 30.027}}, now), 2.5 + 1, 0.01);
}

class ForYou : public SocialTest {
 protected:
  std::int64_t blog_at(std::int64_t at, Millis age) {
    const Time posted = site.clock.now() - age;
    return blogs::store::insert(db,
                                {.shop_id = {at},
                                 .user_id = {cat.id},
                                 .title = "题",
                                 .created_at = posted,
                                 .updated_at = posted},
                                "文")
        .value;
  }
  Json page(const std::string& query, const Person& reader = {}) const {
    return client.get("/blog/for-you?" + query, reader.token).data();
  }

  sql::Connection db = connect();
};

TEST_F(ForYou, FollowsFreshnessPlaceAndTaste) {
  const std::int64_t club =
      client.post("/shop", admin(), R"({"name":"歌厅","typeId":2,"address":"路","x":121,"y":31})").number();
  const std::int64_t liked = blog_at(club, 1000h);
  const std::int64_t song = blog_at(club, 10h);
  const std::int64_t meal = blog_at(shop, 1h);
  like(ann, liked);
  ASSERT_TRUE(eventually([&] { return count("blog_like") == 1; }));
  EXPECT_THAT(ids_in(page("").at("list")), ElementsAre(meal, song, liked));
  EXPECT_THAT(ids_in(page("x=121&y=31").at("list")), ElementsAre(song, meal, liked));
  EXPECT_THAT(ids_in(page("", ann).at("list")), ElementsAre(song, liked, meal));
  EXPECT_EQ(client.get("/blog/for-you?cursor=1.x").code(), "invalid_field");
}

TEST_F(ForYou, VariesAuthorsAndShowsAFloodLast) {
  const auto authors = crowd(20);
  for (const std::string& token : authors) post({token});
  db.execute_plain("BEGIN");
  for (int i = 0; i < 300; ++i) blog_at(shop, 0h);
  db.execute_plain("COMMIT");
  std::string cursor;
  for (int number = 0; number < 2; ++number) {
    const Json picks = page("cursor=" + cursor);
    EXPECT_EQ(std::ranges::count_if(picks.at("list").as_array(),
                                    [&](const Json& blog) { return blog.at("userId") == cat.id; }),
              2);
    cursor = picks.at("cursor").as_string();
  }
}

TEST_F(ForYou, PagingGivesEachBlogOnceWhileEverythingChanges) {
  db.execute_plain("BEGIN");
  std::set<std::int64_t> all;
  for (int i = 0; i < 450; ++i) all.insert(blog_at(shop, 1h * (i * 37 % 101)));
  db.execute_plain("COMMIT");
  std::vector<std::int64_t> seen;
  for (std::string cursor;;) {
    const Json picks = page("size=30&cursor=" + cursor, ann);
    std::ranges::copy(ids_in(picks.at("list")), std::back_inserter(seen));
    if (!picks.as_object().contains("cursor")) break;
    cursor = picks.at("cursor").as_string();
    like(bob, seen.back());
    post(bob);
    site.clock.set(site.clock.now() + 3h);
    if (seen.size() == 30) {
      const std::int64_t unseen =
          *std::ranges::find_if(all, [&](std::int64_t id) { return std::ranges::count(seen, id) == 0; });
      client.remove(fmt::format("/blog/{}", unseen), cat.token);
      all.erase(unseen);
      wipe();
    }
  }
  std::ranges::sort(seen);
  EXPECT_THAT(seen, testing::ElementsAreArray(all));
}

}  // namespace
}  // namespace linli::test
