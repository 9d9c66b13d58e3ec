#include "support/open_writes.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const OpenWrites follows_writes{"PUT /follow/{id}/{isFollow}"};

class Follows : public SocialTest {
 protected:
  Json ask(const char* route, const Person& about, const Person& asker = {}) {
    return client.get(fmt::format("/follow/{}/{}", route, about.id), asker.token).data();
  }
};

TEST_F(Follows, AreOneRowHoweverOftenTheyAreAskedFor) {
  EXPECT_EQ(ask("or/not", bob, ann), false);
  std::vector calls(
      20, Call{.method = "PUT", .target = fmt::format("/follow/{}/true", bob.id), .token = ann.token});
  calls.insert(calls.end(), 20,
               Call{.method = "PUT", .target = fmt::format("/follow/{}/1", ann.id), .token = bob.token});
  EXPECT_EQ(count_codes(client.at_once(calls))["ok"], 40);
  EXPECT_EQ(count("follow"), 2);
  EXPECT_EQ(ask("or/not", bob, ann), true);
  EXPECT_EQ(ask("counts", bob), parse_json(R"({"followers":1,"following":1})"));

  for (int i = 0; i < 2; ++i) EXPECT_EQ(follow(ann, bob.id, false).code(), "ok");
  EXPECT_EQ(ask("or/not", bob, ann), false);
  const Json info = client.get(fmt::format("/user/info/{}", bob.id)).data();
  EXPECT_EQ(info.at("fans"), 0);
  EXPECT_EQ(info.at("followee"), 1);
}

TEST_F(Follows, RefuseOneselfAStrangerAndTooMany) {
  EXPECT_EQ(follow(ann, ann.id).code(), "cannot_follow_self");
  EXPECT_EQ(follow(ann, 99).code(), "not_found");
  EXPECT_THAT(client.put(fmt::format("/follow/{}/maybe", bob.id), ann.token, "").message(),
              testing::StartsWith("isFollow"));
  connect().execute("INSERT INTO follow_count VALUES (?, 0, 4999)", ann.id);
  EXPECT_EQ(follow(ann, bob.id).code(), "ok");
  EXPECT_EQ(follow(ann, cat.id).code(), "too_many_follows");
  EXPECT_EQ(count("follow"), 1);
}

TEST_F(Follows, InCommonAndInListsComeBackAfterAWipe) {
  const Person dan = person(log_in("13800000004"));
  EXPECT_THAT(ids_in(ask("common", bob, ann)), IsEmpty());
  for (const auto& [follower, followee] :
       {std::pair(ann, dan), {ann, cat}, {ann, bob}, {bob, cat}, {bob, dan}}) {
    site.clock.set(site.clock.now() + 1s);
    follow(follower, followee.id);
  }
  for (int round = 0; round < 2; ++round, wipe()) {
    EXPECT_THAT(ids_in(ask("common", bob, ann)), ElementsAre(cat.id, dan.id));
    EXPECT_THAT(ids_in(ask("following", ann)), ElementsAre(bob.id, cat.id, dan.id));
    EXPECT_THAT(ids_in(ask("followers", cat)), ElementsAre(bob.id, ann.id));
    EXPECT_EQ(ask("or/not", dan, bob), true);
  }
}

TEST_F(Follows, OfABigAccountKeepRedisSmallAndStillPageToTheirEnd) {
  crowd(330);
  connect().execute("INSERT INTO follow SELECT id, ?, '2030-01-01' FROM account WHERE phone IS NULL", ann.id);
  std::vector<std::int64_t> seen;
  for (int page = 1; page <= 8; ++page) {
    std::ranges::copy(
        ids_in(client.get(fmt::format("/follow/followers/{}?size=50&current={}", ann.id, page)).data()),
        std::back_inserter(seen));
  }
  EXPECT_EQ(seen, connect().query<std::int64_t>("SELECT follower_id FROM follow ORDER BY follower_id DESC"));
  EXPECT_EQ(thread.command("ZCARD", fmt::format("followers:{{{}}}", ann.id)).integer(), 200);
}

}  // namespace
}  // namespace linli::test
