#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

class LikeNotices : public SocialTest {
 protected:
  void set_like(const Person& reader, bool liked) const {
    ASSERT_EQ(client.put(fmt::format("/blog/like/{}?liked={}", blog, liked), reader.token, "").code(), "ok");
  }

  // Ann's notifications, once that many likes are stored and told.
  Json inbox_after(std::int64_t likes) const {
    EXPECT_TRUE(eventually([&] {
      return count(fmt::format("like_tally WHERE likes = {} AND untold_since IS NULL", likes)) == 1;
    }));
    return client.get("/notifications", ann.token).data();
  }

  const std::int64_t blog = post(ann);
};

TEST_F(LikeNotices, SettingALikeTwiceLeavesItSet) {
  for (const bool liked : {true, true, false, false, true}) {
    set_like(bob, liked);
    EXPECT_EQ(read(blog, bob).at("isLike"), liked);
    EXPECT_EQ(read(blog, bob).at("liked"), liked ? 1 : 0);
  }
}

TEST_F(LikeNotices, ABlogHasOneWhichNamesTheLatestAndCountsAllButTheAuthor) {
  set_like(ann, true);
  EXPECT_TRUE(inbox_after(1).as_array().empty());

  for (const std::string& token : crowd(12)) set_like({token}, true);
  set_like(bob, true);
  const Json inbox = inbox_after(14);
  ASSERT_EQ(inbox.as_array().size(), 1);
  EXPECT_EQ(inbox.at(0).at("kind"), "like");
  EXPECT_EQ(inbox.at(0).at("actorId"), bob.id);
  EXPECT_EQ(inbox.at(0).at("times"), 13);

  client.remove(fmt::format("/blog/{}", blog), ann.token);
  EXPECT_EQ(count("notification"), 0);
}

TEST_F(LikeNotices, OneThatWasReadComesBackOnlyForSomeoneElse) {
  set_like(bob, true);
  client.post("/notifications/read", ann.token,
              fmt::format(R"({{"ids":[{}]}})", inbox_after(1).at(0).at("id").as_int64()));
  set_like(bob, false);
  inbox_after(0);
  set_like(bob, true);
  EXPECT_EQ(inbox_after(1).at(0).at("isRead"), true);

  set_like(cat, true);
  EXPECT_EQ(inbox_after(2).at(0).at("isRead"), false);
}

}  // namespace
}  // namespace linli::test
