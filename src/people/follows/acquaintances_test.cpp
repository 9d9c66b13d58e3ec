#include <gmock/gmock.h>

#include <random>

#include "people/accounts/store.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

class Acquaintances : public SocialTest {
 protected:
  // Ann, then that many others.
  std::vector<std::int64_t> people(std::size_t others) {
    auto ids = list_of(accounts::store::insert_load_testers(db, others, site.clock.now()), &UserId::value);
    ids.insert(ids.begin(), ann.id);
    return ids;
  }
  void link(std::int64_t follower, std::int64_t followee) {
    if (follower == followee) return;
    follows::store::set(db, {follower}, {followee}, true, site.clock.now());
    graph[follower].insert(followee);
  }
  void commit() {
    db.execute_plain("COMMIT");
    wait_for_events();
  }
  std::vector<std::int64_t> also(std::int64_t other) const {
    return ids_in(client.get(fmt::format("/follow/also/{}", other), ann.token).data());
  }
  std::int64_t differences_taken() {
    const std::string stats = thread.command("INFO", "commandstats").text;
    constexpr std::string_view mark = "cmdstat_sdiff:calls=";
    return stats.contains(mark) ? std::stoll(stats.substr(stats.find(mark) + mark.size())) : 0;
  }

  sql::Connection db = connect();
  std::map<std::int64_t, std::set<std::int64_t>> graph;
};

TEST_F(Acquaintances, EqualABruteForceWalkOfASeededGraph) {
  std::minstd_rand dice(6);
  const auto ids = people(40);
  db.execute_plain("BEGIN");
  for (int i = 0; i < 450; ++i) link(ids[dice() % ids.size()], ids[dice() % ids.size()]);
  commit();

  std::vector<std::pair<std::int64_t, std::int64_t>> expected;
  for (const std::int64_t other : ids) {
    std::vector<std::int64_t> mutual;
    std::ranges::copy_if(graph[ann.id], std::back_inserter(mutual),
                         [&](std::int64_t one) { return graph[one].contains(other); });
    EXPECT_EQ(also(other), mutual);
    if (!mutual.empty() && other != ann.id && !graph[ann.id].contains(other))
      expected.emplace_back(-std::ssize(mutual), other);
  }
  std::ranges::sort(expected);
  const std::int64_t before = differences_taken();
  const Json suggested = client.get("/follow/suggested", ann.token).data();
  EXPECT_EQ(list_of(suggested.as_array(),
                    [](const Json& one) {
                      return std::pair(-one.at("mutual").as_int64(), one.at("id").as_int64());
                    }),
            (Page{0, 20}.of(expected)));
  EXPECT_GT(differences_taken(), before);

  follow(ann, expected.at(0).second);
  EXPECT_THAT(ids_in(client.get("/follow/suggested", ann.token).data()),
              testing::Not(testing::Contains(expected[0].second)));
  EXPECT_THAT(ids_in(client.get("/follow/suggested", bob.token).data()), testing::IsEmpty());
}

TEST_F(Acquaintances, TakeBoundedWorkForSomeoneWhoFollowsThousands) {
  const auto ids = people(2000);
  db.execute_plain("BEGIN");
  for (const std::int64_t id : ids) {
    link(ann.id, id);
    if (id != ann.id) link(id, bob.id);
  }
  commit();
  const std::int64_t before = differences_taken();
  EXPECT_THAT(ids_in(client.get("/follow/suggested", ann.token).data()), testing::ElementsAre(bob.id));
  EXPECT_LE(differences_taken() - before, 100);
  EXPECT_EQ(also(bob.id), (Page{1, 50}.of(ids)));
}

}  // namespace
}  // namespace linli::test
