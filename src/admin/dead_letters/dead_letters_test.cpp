#include <gmock/gmock.h>

#include "support/program.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;

class DeadLetters : public SocialTest {
 protected:
  Finished linli(Arguments arguments) { return run_linli(on(site.settings, std::move(arguments))); }

  sql::Connection db = connect();
};

TEST_F(DeadLetters, CanBeListedAndRetriedUntilTheirCauseIsGone) {
  const std::int64_t blog = post(ann);
  db.execute_plain("ALTER TABLE blog_like ADD CONSTRAINT no_likes CHECK (NOT liked)");
  like(bob, blog);
  ASSERT_TRUE(eventually([&] { return count("dead_letter") == 1; }));
  const Json letter = client.get("/admin/dead-letters", admin()).data().at("rows").at(0);
  EXPECT_EQ(letter.at("topic"), "like");
  EXPECT_EQ(parse_json(linli({"dead-letters", "list"}).output), letter);

  const Finished again = linli({"dead-letters", "retry", "--all"});
  EXPECT_EQ(again.exit_code, 1);
  EXPECT_THAT(again.output, HasSubstr("no_likes"));
  db.execute_plain("ALTER TABLE blog_like DROP CONSTRAINT no_likes");
  EXPECT_EQ(
      client.post(fmt::format("/admin/dead-letters/{}/retry", letter.at("id").as_int64()), admin()).code(),
      "ok");
  EXPECT_EQ(count("like_tally WHERE likes = 1"), 1);
  EXPECT_EQ(count("dead_letter"), 0);
}

TEST_F(DeadLetters, CanBeDiscardedEvenIfTheyAreNoText) {
  for (const char* payload : {"\xff", "x"}) events::publish_text(db, "likes.outdated", payload);
  ASSERT_TRUE(eventually([&] { return count("dead_letter") == 2; }));
  EXPECT_EQ(client.get("/admin/dead-letters", admin()).data().at("total"), 2);
  EXPECT_EQ(linli({"dead-letters", "discard"}).exit_code, 2) << "it must be told which";
  EXPECT_EQ(linli({"dead-letters", "discard", "1"}).output, "1: discarded\n");
  EXPECT_EQ(client.remove("/admin/dead-letters/1", admin()).code(), "not_found");
  EXPECT_EQ(client.remove("/admin/dead-letters/2", admin()).code(), "ok");
  EXPECT_EQ(count("audit_entry WHERE action = 'dead_letter_discarded'"), 2);
}

TEST_F(DeadLetters, AnOrderThatSaidFailedStaysSoWhenRetried) {
  const std::int64_t sale = new_sale(1);
  db.execute_plain("ALTER TABLE voucher_order ADD CONSTRAINT no_orders CHECK (user_id < 0)");
  const std::string order = client.buy(sale, ann.token).text();
  ASSERT_TRUE(eventually([&] { return status_of(order, ann.token) == "failed"; }));
  db.execute_plain("ALTER TABLE voucher_order DROP CONSTRAINT no_orders");
  EXPECT_EQ(linli({"dead-letters", "retry", "--all"}).exit_code, 0);
  EXPECT_EQ(count("voucher_order WHERE status = 'failed'"), 1);
  EXPECT_EQ(status_of(order, ann.token), "failed");
}

}  // namespace
}  // namespace linli::test
