#include "support/open_writes.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;

const OpenWrites comments_writes{"POST /blog-comments"};

class Comments : public SocialTest {
 protected:
  Reply say(const Person& person, std::int64_t answers = 0, std::int64_t on = 1) {
    return client.post("/blog-comments", person.token,
                       fmt::format(R"({{"blogId":{},"content":"<赞>","answerId":{}}})", on, answers));
  }

  const std::int64_t blog = post(ann);
};

TEST_F(Comments, FormThreadsOfTwoLevels) {
  client.put("/user/me", cat.token, R"({"nickName":"小猫"})");
  const std::int64_t first = say(bob).number();
  const std::int64_t reply = say(cat, first).number();
  const std::int64_t answer = say(bob, reply).number();
  const std::int64_t second = say(cat).number();

  const Json threads = client.get("/blog-comments/of/blog?id=1").data();
  EXPECT_THAT(ids_in(threads), ElementsAre(second, first));
  EXPECT_EQ(threads.at(0).at("author").at("name"), "小猫");
  EXPECT_EQ(threads.at(0).at("content"), "<赞>");
  EXPECT_EQ(threads.at(1).at("replies"), 2);
  const Json replies = client.get(fmt::format("/blog-comments/{}/replies", first)).data();
  EXPECT_THAT(ids_in(replies), ElementsAre(reply, answer));
  EXPECT_EQ(replies.at(1).at("answered").at("name"), "小猫");
  EXPECT_EQ(read(blog).at("comments"), 4);
}

TEST_F(Comments, AnswerOnlyWhatIsOnTheirBlog) {
  const std::int64_t elsewhere = say(bob, 0, post(bob)).number();
  EXPECT_THAT(say(cat, elsewhere).message(), testing::StartsWith("answerId"));
  EXPECT_THAT(say(cat, 0, 99).message(), testing::StartsWith("blogId"));
  EXPECT_EQ(read(blog).at("comments"), 0);
}

TEST_F(Comments, AreDeletedByTheirAuthorOrTheBlogsWithTheirReplies) {
  say(bob);
  say(cat, 1);
  say(cat, 1);
  say(cat);
  EXPECT_EQ(client.remove("/blog-comments/1", cat.token).status, 403);
  const auto twice = client.at_once(
      std::vector(2, Call{.method = "DELETE", .target = "/blog-comments/2", .token = cat.token}));
  EXPECT_EQ(count_codes(twice), (std::map<std::string, int>{{"ok", 1}, {"not_found", 1}}));
  EXPECT_EQ(client.get("/blog-comments/of/blog?id=1").data().at(1).at("replies"), 1);
  EXPECT_EQ(client.remove("/blog-comments/1", ann.token).code(), "ok");
  EXPECT_EQ(read(blog).at("comments"), 1);
  EXPECT_EQ(count("blog_comment"), 1);
}

}  // namespace
}  // namespace linli::test
