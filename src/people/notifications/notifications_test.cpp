#include "support/open_writes.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;

const OpenWrites notifications_writes{"POST /notifications/read"};

class Notifications : public TradeTest {
 protected:
  std::int64_t comment(const Person& author, std::int64_t answered) const {
    return client
        .post("/blog-comments", author.token,
              fmt::format(R"({{"blogId":{},"content":"好","answerId":{}}})", blog, answered))
        .number();
  }

  const std::int64_t blog = post(ann);
};

TEST_F(Notifications, TellOfFollowersCommentsAndRepliesButNotOfOnesOwnDeeds) {
  for (const bool follows : {true, false, true}) follow(bob, ann.id, follows);
  comment(ann, comment(bob, 0));
  EXPECT_THAT(told(ann), ElementsAre("follower", "comment"));
  EXPECT_THAT(told(bob), ElementsAre("comment_reply"));
  EXPECT_EQ(client.get("/notifications", ann.token).data().at(0).at("actorId"), bob.id);
}

TEST_F(Notifications, GoWithTheirCommentItsThreadOrTheBlog) {
  const std::int64_t thread_start = comment(bob, 0);
  const std::int64_t reply = comment(cat, thread_start);
  comment(cat, thread_start);
  for (int i = 0; i < 10; ++i) comment(cat, 0);
  EXPECT_EQ(count("notification"), 15);
  client.remove(fmt::format("/blog-comments/{}", reply), cat.token);
  EXPECT_EQ(count("notification"), 13);
  client.remove(fmt::format("/blog-comments/{}", thread_start), bob.token);
  EXPECT_EQ(count("notification"), 10);
  client.remove(fmt::format("/blog/{}", blog), ann.token);
  EXPECT_EQ(count("notification"), 0);
}

TEST_F(Notifications, OnePersonsRepeatsFoldIntoTheNewestThatIsLeft) {
  comment(cat, 0);
  comment(bob, 0);
  const std::int64_t last =
      client.post("/blog-comments", bob.token, R"({"blogId":1,"content":"再"})").number();
  const auto newest = [&] { return client.get("/notifications", ann.token).data().at(0); };
  EXPECT_EQ(std::pair(newest().at("detail"), newest().at("times")), std::pair(Json("再"), Json(2)));
  client.remove(fmt::format("/blog-comments/{}", last), bob.token);
  EXPECT_EQ(std::pair(newest().at("detail"), newest().at("times")), std::pair(Json("好"), Json(1)));

  for (int i = 0; i < 30; ++i) comment(bob, 0);
  EXPECT_THAT(told(ann), ElementsAre("comment", "comment"));
  EXPECT_EQ(client.get("/notifications/unread", ann.token).number(), 2);
  EXPECT_EQ(count("notification"), 1 + 20);
}

TEST_F(Notifications, AndDailyViewTalliesAreKeptForTheirTime) {
  const auto after = [&](std::int64_t days) {
    pass(std::chrono::days{days});
    worker.loop.run(worker.remove_expired_rows());
  };
  comment(bob, 0);
  client.get("/shop/1");
  ASSERT_TRUE(eventually([&] { return count("view_tally") == 3; }));
  after(364);
  follow(cat, ann.id);
  EXPECT_THAT(told(ann), ElementsAre("comment", "follower"));
  after(2);
  EXPECT_THAT(told(ann), ElementsAre("follower"));
  EXPECT_EQ(count("view_tally"), 3);
  after(733);
  EXPECT_EQ(count("view_tally"), 1) << "the shop's views of all time";
}

TEST_F(Notifications, OnlyThoseThatWereShownAreMarkedWithWhatIsFoldedIntoThem) {
  follow(cat, ann.id);
  for (int i = 0; i < 3; ++i) comment(bob, 0);
  follow(bob, ann.id);
  const auto first_page = ids_in(client.get("/notifications?size=2", ann.token).data());
  const std::string mark = fmt::format(R"({{"ids":[{},{}]}})", first_page.at(0), first_page.at(1));
  client.post("/notifications/read", bob.token, mark);
  EXPECT_EQ(client.get("/notifications/unread", ann.token).number(), 3);
  client.post("/notifications/read", ann.token, mark);
  EXPECT_EQ(client.get("/notifications/unread", ann.token).number(), 1);

  comment(cat, 0);
  const Json rest = client.get(fmt::format("/notifications?before={}", first_page.back()), ann.token).data();
  ASSERT_EQ(rest.as_array().size(), 1);
  EXPECT_EQ(rest.at(0).at("actorId"), cat.id);
  EXPECT_EQ(rest.at(0).at("isRead"), false);
}

TEST_F(Notifications, OneThatCameAfterTheReaderLookedStaysUnread) {
  follow(bob, ann.id);
  const std::int64_t seen = ids_in(client.get("/notifications", ann.token).data()).front();
  follow(cat, ann.id);
  EXPECT_EQ(client.get("/notifications/unread", ann.token).number(), 2);
  client.post("/notifications/read", ann.token, fmt::format(R"({{"upTo":{}}})", seen));
  EXPECT_EQ(client.get("/notifications/unread", ann.token).number(), 1);
}

}  // namespace
}  // namespace linli::test
