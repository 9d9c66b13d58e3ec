#include <gmock/gmock.h>

#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using HotRanking = SocialTest;

TEST_F(HotRanking, GivesEachBlogOnceWhileLikesReorderThem) {
  std::vector<std::int64_t> all;
  while (all.size() < 25) all.push_back(post(ann));
  like(bob, all[20]);
  std::int64_t likes = 1;
  std::vector<std::int64_t> seen;
  for (std::string cursor;;) {
    ASSERT_TRUE(eventually([&] { return count("blog_like") == likes; }));
    const Json page = client.get("/blog/hot/ranking?cursor=" + cursor).data();
    std::ranges::copy(ids_in(page.at("list")), std::back_inserter(seen));
    if (!page.as_object().contains("cursor")) break;
    cursor = page.at("cursor").as_string();
    // One from the last page rises to the top, and a while passes.
    for (const Person& fan : {bob, cat}) like(fan, all[likes]);
    likes += 2;
    site.clock.set(site.clock.now() + 1min);
  }
  EXPECT_EQ(seen.front(), all[20]);
  EXPECT_THAT(seen, testing::UnorderedElementsAreArray(all));
  EXPECT_EQ(client.get("/blog/hot/ranking?cursor=1.x").code(), "invalid_field");
}

}  // namespace
}  // namespace linli::test
