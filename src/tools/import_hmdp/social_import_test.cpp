#include <fstream>

#include "rig/redis_group.hpp"
#include "support/import_fixture.hpp"
#include "support/pictures.hpp"

namespace linli::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view social_database = R"sql(
CREATE TABLE tb_user_info (user_id BIGINT PRIMARY KEY, city TEXT, introduce TEXT, gender TINYINT, birthday DATE,
  credits INT, level TINYINT);
CREATE TABLE tb_blog (id BIGINT PRIMARY KEY, shop_id BIGINT, user_id BIGINT, title TEXT, images TEXT, content TEXT,
  liked INT, comments INT, create_time TIMESTAMP NULL, update_time TIMESTAMP NULL);
CREATE TABLE tb_blog_comments (id BIGINT PRIMARY KEY, user_id BIGINT, blog_id BIGINT, parent_id BIGINT,
  answer_id BIGINT, content TEXT, status TINYINT, create_time TIMESTAMP NULL);
CREATE TABLE tb_follow (id BIGINT PRIMARY KEY, user_id BIGINT, follow_user_id BIGINT, create_time TIMESTAMP NULL);
CREATE TABLE tb_sign (id BIGINT PRIMARY KEY, user_id BIGINT, date DATE);
INSERT INTO tb_user_info VALUES (2, NULL, '你好', 1, '0000-00-00', 7, 3);
INSERT INTO tb_blog VALUES (4, 3, 2, '<旧文>', '/imgs/blogs/1/2/a.JPG', '一<br/>\r\n二<BR>三\n1<2', 5, 104,
  '2021-12-28 19:50:01', NULL), (5, 77, 7777, '孤文', '', '文', NULL, NULL, NULL, NULL);
INSERT INTO tb_blog_comments VALUES (1, 1, 5, 0, 0, '评', NULL, NULL), (2, 2, 5, 1, 1, '复', 0, NULL),
  (3, 1, 5, 0, 0, '骂', 2, NULL);
INSERT INTO tb_follow VALUES (1, 1, 2, NULL), (2, 1, 2, NULL), (3, 1, 1, NULL);
INSERT INTO tb_sign VALUES (1, 1, '2022-03-05')
)sql";

class SocialImport : public Import {
 protected:
  SocialImport() {
    for (const std::string_view statement : split(social_database, ";\n")) source.execute_plain(statement);
  }

  void in_stock_redis(std::vector<redis::Command> commands) {
    if (!stock_redis) stock_redis.emplace(stock_files.path(), RedisGroup::Kind::single, 0);
    for (redis::Command& command : commands)
      stock_redis->nodes.front().ask(std::move(command)).throw_if_error();
  }

  Finished import_with_redis() { return import({"--from-redis", stock_redis.value().url()}); }

  const TemporaryFolder stock_files;
  std::optional<RedisGroup> stock_redis;
};

TEST_F(SocialImport, TakesBlogsCommentsFollowsAndProfiles) {
  const Finished run = import();
  EXPECT_THAT(run.output, HasSubstr("tb_blog_comments 3 not taken: it is hidden"));
  EXPECT_THAT(run.output, HasSubstr("tb_follow 3 not taken: its user follows themselves"));

  const Json blog = client.get("/blog/4").data();
  EXPECT_EQ(blog.at("content"), "一<br/>二<br/>三<br/>1&lt;2");
  EXPECT_EQ(blog.at("createTime"), "2021-12-28T19:50:01");
  EXPECT_EQ(blog.at("liked"), 5);
  EXPECT_EQ(blog.at("comments"), 104);
  EXPECT_EQ(client.get("/blog/5").data().at("comments"), 2);
  EXPECT_THAT(ids_in(client.get("/blog-comments/1/replies").data()), ElementsAre(2));
  EXPECT_EQ(
      client.get("/user/info/2", log_in("19900000102")).data(),
      parse_json(
          R"({"userId":2,"city":"","introduce":"你好","gender":true,"credits":7,"level":3,"fans":1,"followee":0})"));

  const std::string token = log_in("19900000101");
  EXPECT_THAT(ids_in(client.get("/blog/of/follow", token).data().at("list")), ElementsAre(4));
  EXPECT_EQ(client.get("/user/sign/calendar?month=2022-03", token).data().at("days"), parse_json("[5]"));
  client.put("/blog/like/4", token, "");
  EXPECT_EQ(client.get("/blog/4").data().at("liked"), 6);
}

TEST_F(SocialImport, TakesLikersCheckInsAndLoginsFromRedisOnce) {
  using redis::Command;
  const std::string token(32, 'a');
  in_stock_redis({Command("ZADD", "blog:liked:4", 1'640'000'000'002, 1, 1'640'000'000'001, 9, 5, 7777),
                  Command("ZADD", "blog:liked:5", 1, 3), Command("SET", "blog:liked:6", "odd"),
                  Command("SETBIT", "sign:1:202203", 0, 1), Command("SETBIT", "sign:1:202203", 30, 1),
                  Command("HSET", "login:token:" + token, "id", 1),
                  Command("HSET", "login:token:short", "id", 2)});
  const Finished run = import_with_redis();
  EXPECT_THAT(run.output, ContainsRegex("likers +3 +0 +2\n"));
  EXPECT_THAT(run.output, HasSubstr("a login of user 2 not taken"));
  EXPECT_THAT(ids_in(client.get("/blog/likes/4").data()), ElementsAre(9, 1));
  EXPECT_EQ(client.get("/blog/4", token).data().at("liked"), 5);
  EXPECT_EQ(client.get("/blog/5").data().at("liked"), 1);
  EXPECT_EQ(client.get("/user/sign/calendar?month=2022-03", token).data().at("days"), parse_json("[1,5,31]"));

  client.put("/blog/like/4", token, "");
  client.post("/user/logout", token);
  ASSERT_TRUE(eventually([&] { return count("blog_like WHERE NOT liked") == 1; }));
  EXPECT_THAT(import_with_redis().output, ContainsRegex("likers +0 +3 +2\n"));
  EXPECT_EQ(client.get("/blog/4").data().at("liked"), 4);
  EXPECT_EQ(client.get("/user/me", token).status, 401);
}

TEST_F(SocialImport, TakesTheOrdersThatTheStockSystemHadNotStored) {
  using redis::Command;
  const auto order = [](int entry, int user, std::int64_t id) {
    return Command("XADD", "stream.orders", entry, "userId", user, "voucherId", 2, "id", id);
  };
  in_stock_redis({order(1, 1, 9'007'199'254'740'993), order(2, 5, 50), order(3, 6, 60),
                  Command("XGROUP", "CREATE", "stream.orders", "g1", 0),
                  Command("XREADGROUP", "GROUP", "g1", "c1", "STREAMS", "stream.orders", ">"),
                  Command("XACK", "stream.orders", "g1", "1-0", "2-0"), order(4, 7, 70), order(5, 7, 80)});
  EXPECT_THAT(import_with_redis().output, ContainsRegex("queued orders +2 +1 +2\n"));
  EXPECT_EQ(count("voucher_order WHERE id IN (60, 70) AND status = 'reserved'"), 2);
  EXPECT_THAT(import_with_redis().output, ContainsRegex("queued orders +0 +3 +2\n"));
  EXPECT_EQ(stock_left(), 1);
  EXPECT_EQ(client.buy(2, log_in("19900000106")).code(), "already_ordered");
}

TEST_F(SocialImport, TakesPicturesUnderTheirNames) {
  const TemporaryFolder images;
  std::filesystem::create_directories(images.path() / "blogs/1/2");
  std::ofstream(images.path() / "blogs/1/2/a.JPG") << photo(40, 20, "home");
  std::ofstream(images.path() / "notes.txt") << "text";
  EXPECT_THAT(import({"--images", images.path() / "none"}).errors, HasSubstr("there is no folder"));
  EXPECT_EQ(count("account"), 0);

  const Finished run = import({"--images", images.path()});
  EXPECT_THAT(run.output, HasSubstr("notes.txt not taken: file must be a JPEG"));
  EXPECT_EQ(size_of(client.get("/imgs/blogs/1/2/a.JPG").body), "20x40");
  EXPECT_EQ(client.get("/upload/blog/delete?name=/imgs/blogs/1/2/a.JPG", admin()).status, 403);
  ASSERT_EQ(client.put("/admin/reports/blog/4", admin(), R"({"hidden":true})").code(), "ok");
  EXPECT_TRUE(eventually([&] { return client.get("/imgs/blogs/1/2/a.JPG").status == 404; }));
  EXPECT_THAT(import({"--images", images.path()}).output, ContainsRegex("pictures +0 +1 +1\n"));
}

}  // namespace
}  // namespace linli::test
