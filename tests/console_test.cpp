#include "people/accounts/store.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Console : public SocialTest {
 protected:
  Json rows(const std::string& target) { return client.get("/admin/" + target, boss).data().at("rows"); }

  const std::string boss = admin();
};

TEST_F(Console, MakesChangesAndDeletesShopTypes) {
  client.get("/shop-type/list");
  EXPECT_EQ(client.post("/shop-type", boss, R"({"name":"书店","sort":99})").number(), 11);
  EXPECT_EQ(client.put("/shop-type/11", boss, R"({"name":"书屋","sort":0})").code(), "ok");
  EXPECT_EQ(client.get("/shop-type/list").data().at(0).at("name"), "书屋");
  EXPECT_EQ(client.put("/shop-type/12", boss, R"({"name":"a"})").code(), "not_found");
  EXPECT_EQ(client.remove("/shop-type/1", boss).code(), "type_in_use");
  EXPECT_EQ(client.remove("/shop-type/11", boss).code(), "ok");
  EXPECT_EQ(client.get("/shop-type/list").data().as_array().size(), 10);
}

TEST_F(Console, FiltersItsTables) {
  const std::int64_t first = new_sale(5, shop);
  const std::int64_t second = new_sale(5);
  const std::string order = client.buy(first, ann.token).text();
  client.buy(second, bob.token);
  ASSERT_TRUE(eventually([&] { return count("voucher_order") == 2; }));
  wait_for_events();

  EXPECT_THAT(ids_in(rows("shops?name=面馆&typeId=1")), ElementsAre(2, 1));
  EXPECT_THAT(ids_in(rows("shops?name=面馆&typeId=2")), IsEmpty());
  EXPECT_THAT(ids_in(rows("shops?name=%25")), IsEmpty());
  EXPECT_EQ(client.get("/admin/shops?size=1&current=2", boss).data().at("total"), 2);
  EXPECT_THAT(ids_in(rows("vouchers?shopId=1&kind=flash")), ElementsAre(first));
  EXPECT_EQ(rows("vouchers").at(0).at("stock"), 4);
  EXPECT_EQ(rows(fmt::format("orders?userId={}&status=reserved", ann.id)), rows("orders?id=" + order));
  EXPECT_EQ(rows("orders?id=" + order).at(0).at("shopName"), "街角面馆");
  EXPECT_THAT(ids_in(rows("users?q=%2B8613800000002")), ElementsAre(bob.id));
  EXPECT_THAT(ids_in(rows(fmt::format("users?q={}", cat.id))), ElementsAre(cat.id));
}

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

TEST_F(Console, TheQueueDropsCasesWhoseContentIsGone) {
  const std::vector blogs{post(ann), post(ann), post(ann)};
  for (const std::int64_t blog : blogs)
    client.post("/report", bob.token, fmt::format(R"({{"kind":"blog","id":{},"reason":"广告"}})", blog));
  for (const std::int64_t blog : {blogs[0], blogs[1]})
    client.remove(fmt::format("/blog/{}", blog), ann.token);
  EXPECT_THAT(ids_in(rows("reports?size=1")), ElementsAre(blogs[2]));
  EXPECT_EQ(count("moderation_case"), 1);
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

TEST_F(Console, WithdrawsASaleAndListsItAgainWithItsBuyers) {
  const std::int64_t sale = new_sale(5, shop);
  const std::string listed = fmt::format("/voucher/{}/listed", sale);
  client.buy(sale, ann.token);
  EXPECT_EQ(client.get("/sale/list").data().at(0).at("shopName"), "街角面馆");

  client.put(listed, boss, R"({"listed":false})");
  EXPECT_EQ(client.buy(sale, bob.token).code(), "sale_ended");
  EXPECT_THAT(ids_in(client.get("/sale/list").data()), IsEmpty());
  client.put(listed, boss, R"({"listed":true})");
  EXPECT_TRUE(eventually([&] { return client.buy(sale, ann.token).code() == "already_ordered"; }));
  EXPECT_EQ(client.get("/sale/list").data().at(0).at("stock"), 4);
  site.clock.set(site.clock.now() + 2h);
  EXPECT_THAT(ids_in(client.get("/sale/list").data()), IsEmpty());
}

TEST_F(Console, ShowsTheBacklogOfARunningSale) {
  const std::int64_t sale = new_sale(5, shop);
  const auto figures = [&] {
    const Json live = client.get(fmt::format("/admin/sales/{}", sale), boss).data();
    return std::vector{live.at("accepted"), live.at("stored"), live.at("left"), live.at("backlog")};
  };
  sql::Connection blocker = connect();
  blocker.execute_plain("LOCK TABLES voucher_order READ");
  for (const Person& buyer : {ann, bob}) client.buy(sale, buyer.token);
  EXPECT_THAT(figures(), ElementsAre(2, 0, 3, 2));
  blocker.execute_plain("UNLOCK TABLES");
  EXPECT_TRUE(eventually([&] { return figures() == std::vector<Json>{2, 2, 3, 0}; }));
}

}  // namespace
}  // namespace linli::test
