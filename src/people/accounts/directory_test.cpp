#include <gmock/gmock.h>

#include "people/accounts/store.hpp"
#include "support/console_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Console, FindsPeopleByAnyPartOfTheirPresentName) {
  const auto rename = [&](const Person& who, const std::string& name) {
    EXPECT_EQ(client.put("/user/me", who.token, fmt::format(R"({{"nickName":"{}"}})", name)).code(), "ok");
    wait_for_events();
  };
  rename(ann, "小鱼和小鱼");
  rename(bob, "ＢＩＧ-fish-of-the-west-lake");
  rename(cat, "big-fish-of-the-west-end");
  EXPECT_THAT(ids_in(rows("users?q=小鱼")), ElementsAre(ann.id));
  EXPECT_THAT(ids_in(rows("users?q=Big-F")), ElementsAre(cat.id, bob.id));
  EXPECT_THAT(ids_in(rows("users?q=big-f&size=1&current=2")), ElementsAre(bob.id));
  EXPECT_THAT(ids_in(rows("users?q=big-fish-of-the-west-l")), ElementsAre(bob.id));
  rename(ann, "大鱼");
  EXPECT_THAT(ids_in(rows("users?q=小鱼")), IsEmpty());
  EXPECT_THAT(ids_in(rows("users?q=鱼")), ElementsAre(ann.id));

  sql::Connection db = connect();
  accounts::store::begin_leaving(db, {ann.id}, site.clock.now());
  wait_for_events();
  for (const char* table : {"search_text", "search_suffix"})
    EXPECT_EQ(count(fmt::format("{} WHERE kind = 'user' AND subject_id = {}", table, ann.id)), 0);
}

TEST_F(Console, GivesAndTakesTheAdminRoleButNotOnesOwn) {
  const auto set = [&](std::int64_t user, bool is_admin) {
    return client
        .put(fmt::format("/admin/users/{}", user), boss, fmt::format(R"({{"isAdmin":{}}})", is_admin))
        .code();
  };
  EXPECT_EQ(set(ann.id, true), "ok");
  EXPECT_EQ(client.get("/admin/users", ann.token).code(), "ok");
  EXPECT_EQ(set(ann.id, false), "ok");
  EXPECT_EQ(client.get("/admin/users", ann.token).status, 403);
  EXPECT_EQ(set(person(boss).id, false), "own_role");
  EXPECT_EQ(set(99, true), "not_found");
}

}  // namespace
}  // namespace linli::test
