#include "support/open_writes.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const OpenWrites blogs_writes{"POST /blog", "PUT /blog/like/{id}"};

using Blogs = SocialTest;

Task<bool> is_idle(const TaskGroup& tasks) {
  co_return tasks.running() == 0;
}

TEST_F(Blogs, KeepWhatWasTypedAndSendItHarmless) {
  client.put("/user/me", ann.token, R"({"nickName":"<img src=x onerror=a>"})");
  const std::string typed =
      fmt::format(R"({{"title":"A&B <img src=x onerror=a>","content":"1 < 2 & \"3\"\r\n<b>\n",)"
                  R"("shopId":{},"liked":99999,"comments":7,"userId":{},"id":55}})",
                  shop, bob.id);
  ASSERT_EQ(client.post("/blog", ann.token, typed).number(), 1);
  Json blog = read(1, bob);
  for (const char* time : {"createTime", "updateTime"}) EXPECT_EQ(blog.as_object().erase(time), 1);
  EXPECT_EQ(
      blog,
      parse_json(fmt::format(
          R"({{"id":1,"shopId":{},"userId":{},"title":"A&B ＜img src=x onerror=a＞","rawTitle":"A&B <img src=x onerror=a>",)"
          R"("content":"1 &lt; 2 &amp; &quot;3&quot;<br/>&lt;b&gt;<br/>","rawContent":"1 < 2 & \"3\"\r\n<b>\n",)"
          R"("images":"","comments":0,"revision":1,"liked":0,"isLike":false,"icon":"","name":"<img src=x onerror=a>"}})",
          shop, ann.id)));
  EXPECT_FALSE(read(1).as_object().contains("isLike"));
}

TEST_F(Blogs, RefuseABadMemberByNameAndSaveNothing) {
  for (const auto& [body, field] : {std::pair(R"({"images":""})", "title"),
                                    {R"({"title":"a","content":" ","shopId":1})", "content"},
                                    {R"({"title":"a","content":"b"})", "shopId"},
                                    {R"({"title":"a","content":"b","shopId":9})", "shopId"}}) {
    EXPECT_THAT(client.post("/blog", ann.token, body).message(), testing::StartsWith(field));
  }
  EXPECT_EQ(count("blog") + count("blog_text") + count("like_tally"), 0);
  EXPECT_EQ(client.get("/blog/1").code(), "not_found");
}

TEST_F(Blogs, AreChangedByTheirAuthorAndDeletedByAnAdminToo) {
  post(ann);
  post(ann);
  like(bob, 1);
  read(1);
  EXPECT_EQ(client.put("/blog/1", bob.token, R"({"title":"我的"})").status, 403);
  EXPECT_EQ(client.remove("/blog/1", bob.token).status, 403);
  EXPECT_EQ(client.put("/blog/1", ann.token, R"({"content":"改了"})").code(), "ok");
  EXPECT_EQ(read(1).at("content"), "改了");
  EXPECT_EQ(read(1).at("title"), "好店");
  EXPECT_EQ(client.get("/blog/hot").data().at(0).at("content"), "改了");
  EXPECT_THAT(ids_in(client.get("/blog/of/me", ann.token).data()), ElementsAre(2, 1));

  EXPECT_THAT(ids_in(client.get("/blog/of/shop?id=1").data()), ElementsAre(2, 1));
  EXPECT_THAT(ids_in(client.get("/blog/of/shop?id=2").data()), IsEmpty());

  EXPECT_EQ(client.remove("/blog/1", ann.token).code(), "ok");
  EXPECT_EQ(client.get("/blog/1").code(), "not_found");
  EXPECT_EQ(like(cat, 1).code(), "not_found");
  EXPECT_THAT(ids_in(client.get("/blog/hot").data()), ElementsAre(2));
  EXPECT_EQ(client.remove("/blog/2", admin()).code(), "ok");
  EXPECT_THAT(ids_in(client.get("/blog/of/me", ann.token).data()), IsEmpty());
  EXPECT_TRUE(eventually([&] { return count("blog_text") + count("blog_like") + count("like_tally") == 0; }));
}

TEST_F(Blogs, OfAnAuthorPageOnBeyondWhatIsCached) {
  for (int i = 0; i < 63; ++i) post(ann);
  std::vector<std::int64_t> seen;
  for (int page = 1; page <= 8; ++page) {
    std::ranges::copy(ids_in(client.get(fmt::format("/blog/of/user?&id={}&current={}", ann.id, page)).data()),
                      std::back_inserter(seen));
  }
  EXPECT_EQ(seen, connect().query<std::int64_t>("SELECT id FROM blog ORDER BY id DESC"));
}

TEST_F(Blogs, AreListedWithAnExcerptWithoutReadingTheirText) {
  std::string text;
  for (int i = 0; i < 300; ++i) text += "香";
  client.post("/blog", ann.token, fmt::format(R"({{"title":"a","content":"{}","shopId":{}}})", text, shop));
  connect().execute_plain("DROP TABLE blog_text");
  EXPECT_EQ(client.get("/blog/hot").data().at(0).at("content").as_string(), text.substr(0, 300) + "…");
}

TEST_F(Blogs, StillLoadWhenTheirAuthorIsGone) {
  post(ann);
  like(ann, 1);
  connect().execute("DELETE FROM account WHERE id = ?", ann.id);
  wipe();
  EXPECT_FALSE(client.get("/blog/hot").data().at(0).as_object().contains("name"));
  EXPECT_EQ(read(1).at("title"), "好店");
  EXPECT_THAT(ids_in(client.get("/blog/likes/1").data()), IsEmpty());
}

TEST_F(Blogs, CostAListTheSameRoundTripsWhateverItsLength) {
  for (const std::string& token : crowd(44)) post(person(token));
  wait_for_events();
  node.reset();  // Its background work would be counted too.
  const auto trips = [&](std::int64_t page, std::int64_t size) {
    const auto statements = [&] {
      int executed = 0;
      connect().stream("SHOW GLOBAL STATUS LIKE 'Com_stmt_execute'",
                       [&](const sql::Row& row) { executed = std::stoi(std::get<std::string>(row.at(1))); });
      return executed;
    };
    const auto [sql_before, redis_before] = std::pair(statements(), worker.redis.round_trips());
    EXPECT_EQ(
        parse_json(
            worker.loop.run(worker.blog_pages.most_liked_text({{{page}}, {{size}}}, UserId{ann.id})).text)
            .as_array()
            .size(),
        size);
    // The likes are loaded behind the reply.
    EXPECT_TRUE(eventually([&] { return worker.loop.run(is_idle(worker.tasks)); }));
    return std::pair(statements() - sql_before, worker.redis.round_trips() - redis_before);
  };
  trips(22, 2);  // It loads the ranking and the scripts.
  const auto [sql_for_2, redis_for_2] = trips(21, 2);
  const auto [sql_for_40, redis_for_40] = trips(1, 40);
  EXPECT_EQ(sql_for_40, sql_for_2);
  // Parts that load side by side share a trip only when they happen to be ready together.
  EXPECT_LT(redis_for_40, 2 * redis_for_2);
}

class SlowBlogs : public SocialTest {
 protected:
  SlowBlogs() : SocialTest(settings_with([](auto& s) { s.blog_deadline_ms = 1000; })) {
    post(ann);
    wait_for_events();
  }

  sql::Connection blocker = connect();
};

TEST_F(SlowBlogs, LeaveOutAnOptionalPart) {
  blocker.execute_plain("LOCK TABLES account WRITE");
  const Json blog = read(1, bob);
  EXPECT_FALSE(blog.as_object().contains("name"));
  // Loaded one after another, these would have waited behind the author.
  EXPECT_EQ(blog.at("isLike"), false);
  EXPECT_EQ(blog.at("content"), "好吃");
}

TEST_F(SlowBlogs, AreUnavailableWithoutAnEssentialOne) {
  blocker.execute_plain("LOCK TABLES blog_text WRITE");
  EXPECT_EQ(client.get("/blog/1").status, 503);
  blocker.execute_plain("UNLOCK TABLES");
  EXPECT_TRUE(eventually([&] { return client.get("/blog/1").code() == "ok"; }));
}

}  // namespace
}  // namespace linli::test
