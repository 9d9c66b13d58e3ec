#include <future>

#include "common/receipts/store.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

class Receipts : public TradeTest {
 protected:
  Receipts() : TradeTest(settings_with([](auto& settings) { settings.blogs_per_user_per_day = 2; })) {}

  Call posting(const Person& author, std::string_view request, std::string_view title = "好店") const {
    return {"POST", "/blog", author.token,
            fmt::format(R"({{"title":"{}","content":"好吃","shopId":{},"requestId":"{}"}})", title, shop,
                        request)};
  }

  bool are_waiting_for_locks(std::int64_t transactions) const {
    return eventually([&] {
      return count(
                 "information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT % FROM blog WHERE % FOR UPDATE'") ==
             transactions;
    });
  }
};

TEST_F(Receipts, ARepeatGetsTheFirstReplyWhateverItSaysAndHoweverItsPathIsSpelled) {
  const std::int64_t first = client.call(posting(ann, "a")).number();
  Call again = posting(ann, "a", "改过的");
  again.target = "/api/blog/";
  EXPECT_EQ(client.call(again).number(), first);
  EXPECT_EQ(count("blog"), 1);
}

TEST_F(Receipts, AnIdIsItsCallersOwnAndIsComparedExactly) {
  for (const Call& call : {posting(ann, "a"), posting(bob, "a"), posting(bob, "A"), posting(ann, "a ")})
    client.call(call).number();
  EXPECT_EQ(count("blog"), 4);
}

TEST_F(Receipts, AnIdIsRefusedForAnythingElse) {
  const std::int64_t voucher = new_voucher();
  order(ann, voucher, R"(,"requestId":"a")").text();
  EXPECT_EQ(order(ann, new_voucher(), R"(,"requestId":"a")").code(), "invalid_field");
  EXPECT_EQ(client.call(posting(ann, "a")).code(), "invalid_field");
  EXPECT_EQ(count("voucher_order") + count("blog"), 1);
}

TEST_F(Receipts, ARefusalIsNotRemembered) {
  client.put("/admin/blocked-words", boss, R"({"words":["赌博"]})");
  EXPECT_EQ(client.call(posting(ann, "a", "赌博")).code(), "blocked_word");
  EXPECT_EQ(client.call(posting(ann, "a")).code(), "ok");
}

TEST_F(Receipts, RepeatsUseUpNoAllowance) {
  EXPECT_EQ(count_codes(client.at_once(std::vector(10, posting(ann, "a")))).at("ok"), 10);
  EXPECT_EQ(client.call(posting(ann, "b")).code(), "ok");
  EXPECT_EQ(client.call(posting(ann, "c")).code(), "too_many_blogs");
  EXPECT_EQ(client.call(posting(ann, "b")).code(), "ok");
}

TEST_F(Receipts, TwoTriesActOnceEvenIfRedisLosesTheTurn) {
  const std::int64_t blog = post(ann);
  const Call comment{"POST", "/blog-comments", bob.token,
                     fmt::format(R"({{"blogId":{},"content":"好","requestId":"a"}})", blog)};
  sql::Connection holder = connect();
  holder.execute_plain("BEGIN");
  holder.execute("SELECT id FROM blog FOR UPDATE");

  auto first = std::async(std::launch::async, [&] { return client.call(comment); });
  ASSERT_TRUE(are_waiting_for_locks(1));
  for (const redis::Reply& key : thread.command("KEYS", "{request:*").items) thread.command("DEL", key.text);
  auto second = std::async(std::launch::async, [&] { return client.call(comment); });
  ASSERT_TRUE(are_waiting_for_locks(2));
  holder.execute_plain("COMMIT");

  EXPECT_EQ(first.get().number(), second.get().number());
  EXPECT_EQ(count("blog_comment"), 1);
  EXPECT_EQ(count("blog WHERE comments = 1"), 1);
}

TEST_F(Receipts, AreBoundedInNumberAndAge) {
  sql::Connection db = connect();
  db.execute(
      "INSERT INTO receipt (user_id, request_id, subject, reply, created_at) SELECT ?, seq, '/report', '{}', ? FROM " +
          sequence_to(receipts::kept_per_person),
      ann.id, site.clock.now() - receipts::days_kept - 1h);
  client.call(posting(ann, "new")).number();
  EXPECT_LE(count("receipt"), receipts::kept_per_person);

  for (const Module& part : worker.modules) {
    while (part.remove_some_expired && part.remove_some_expired(db, site.clock.now())) {
    }
  }
  EXPECT_THAT(db.query<std::string>("SELECT request_id FROM receipt"), testing::ElementsAre("new"));
}

}  // namespace
}  // namespace linli::test
