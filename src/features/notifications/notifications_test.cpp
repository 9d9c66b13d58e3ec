#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;

using Notifications = TradeTest;

TEST_F(Notifications, TellOfFollowersCommentsAndRepliesButNotOfOnesOwnDeeds) {
  const auto comment = [&, blog = post(ann)](const Person& author, std::int64_t answered) {
    return client
        .post("/blog-comments", author.token,
              fmt::format(R"({{"blogId":{},"content":"好","answerId":{}}})", blog, answered))
        .number();
  };
  for (const bool follows : {true, false, true}) follow(bob, ann.id, follows);
  comment(ann, comment(bob, 0));
  EXPECT_THAT(told(ann), ElementsAre("follower", "comment"));
  EXPECT_THAT(told(bob), ElementsAre("comment_reply"));
  EXPECT_EQ(client.get("/notifications", ann.token).data().at(0).at("actorId"), bob.id);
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
