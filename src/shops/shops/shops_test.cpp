#include "shops/shops/store.hpp"
#include "support/site_fixture.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;

class Shops : public SiteTest {
 protected:
  static std::string name_at(const Client& process, std::int64_t id) {
    return std::string(process.get(fmt::format("/shop/{}", id)).data().at("name").as_string());
  }
};

TEST_F(Shops, ANewSiteHasTheTenTypesInDisplayOrder) {
  const Json types = client.get("/shop-type/list").data();
  std::vector<std::int64_t> ids;
  for (const Json& type : types.as_array()) ids.push_back(type.at("id").as_int64());
  EXPECT_THAT(ids, testing::ElementsAre(1, 2, 3, 10, 5, 6, 7, 8, 9, 4));
  EXPECT_EQ(types.at(0),
            parse_json(R"({"id":1,"name":"美食","icon":"/types/ms.png","sort":1,"revision":1})"));
}

TEST_F(Shops, AreReadBackInTheStockShape) {
  site.clock.set(site.zone.parse("2030-01-31T10:00:00").value());
  client.post(
      "/shop", admin(),
      R"({"id":99,"name":"'; -- <b>😀","typeId":"2","images":"a.jpg,b.jpg","address":"路","x":120.149192,)"
      R"("y":"30.316078","avgPrice":80,"score":37,"area":null,"createTime":"1999","unknown":1})");
  EXPECT_THAT(
      client.get("/shop/1").body,
      testing::StartsWith(
          R"({"success":true,"data":{"id":1,"name":"'; -- <b>😀","typeId":2,"images":"a.jpg,b.jpg",)"
          R"("address":"路","x":120.149192,"y":30.316078,"avgPrice":80,"sold":0,"comments":0,"score":37,)"
          R"("createTime":"2030-01-31T10:00:)"));
}

TEST_F(Shops, ThatWereAskedForBeforeTheyExistedShowAtOnceEverywhere) {
  const Peer peer(site.settings);
  for (std::int64_t id = 1; id <= 5; ++id) {
    for (const Client& process : {client, peer.client}) {
      EXPECT_EQ(process.get(fmt::format("/shop/{}", id)).code(), "not_found");
    }
    ASSERT_EQ(new_shop(), id);
    for (const Client& process : {peer.client, client}) EXPECT_EQ(name_at(process, id), "街角面馆");
  }
}

TEST_F(Shops, ChangeOnlyInTheGivenMembersAndOnEveryThreadAtOnce) {
  const Peer peer(site.settings);
  const std::int64_t id = new_shop();
  for (const Client& process : {client, client, peer.client}) name_at(process, id);
  EXPECT_EQ(client.put("/shop", admin(), R"({"id":1,"name":"新名字","address":null})").body,
            R"({"success":true})");
  for (const Client& process : {client, client}) EXPECT_EQ(name_at(process, id), "新名字");
  EXPECT_EQ(client.get("/shop/1").data().at("address"), "一号路");
  EXPECT_TRUE(eventually([&] { return name_at(peer.client, id) == "新名字"; }));
}

TEST_F(Shops, EditedByAProcessThatDiedAfterItsCommitAreRefreshed) {
  const std::int64_t id = new_shop();
  ASSERT_TRUE(eventually([&] { return count("outbox") == 0; }));
  name_at(client, id);
  sql::Connection db = connect();
  shops::Shop shop = shops::store::find(db, {id}).value();
  shop.name = "新名字";
  shops::store::update(db, shop);
  EXPECT_TRUE(eventually([&] { return name_at(client, id) == "新名字"; }));
}

TEST_F(Shops, RefuseABadMemberByNameAndSaveNothing) {
  const std::string token = admin();
  const Json good = parse_json(R"({"name":"店","typeId":1,"address":"路","x":120,"y":30})");
  const std::vector<std::pair<std::string, Json>> faults{
      {"name", nullptr}, {"name", " "},  {"name", std::string(129, 'a').c_str()},
      {"name", 5},       {"typeId", 77}, {"x", 181},
      {"y", "north"},    {"score", 51},  {"avgPrice", -1},
      {"sold", 1.5}};
  for (const auto& [member, value] : faults) {
    Json body = good;
    body.as_object()[member] = value;
    const Reply reply = client.post("/shop", token, testing::PrintToString(body));
    EXPECT_EQ(reply.code(), "invalid_field") << body;
    EXPECT_THAT(reply.message(), testing::StartsWith(member + " "));
  }
  EXPECT_EQ(count("shop"), 0);
  EXPECT_THAT(client.put("/shop", token, R"({"name":"店"})").message(), HasSubstr("id"));
  EXPECT_EQ(client.put("/shop", token, R"({"id":5,"name":"店"})").code(), "not_found");
}

TEST_F(Shops, ListTheirVouchersWithLiveStock) {
  const std::int64_t shop = new_shop();
  EXPECT_EQ(client.get("/voucher/list/1").data(), parse_json("[]"));
  EXPECT_EQ(client.get("/voucher/list/2").data(), parse_json("[]"));
  const std::string plain =
      R"({"shopId":1,"title":"代金券","rules":"a\nb","payValue":4750,"actualValue":5000)";
  client.post("/voucher", admin(), plain + "}");
  client.post("/voucher", admin(), plain + R"(,"status":2})");
  EXPECT_THAT(client.post("/voucher", admin(), plain + R"(,"type":1})").message(),
              HasSubstr("/voucher/seckill"));
  client.buy(new_sale(3, shop), log_in("13800000000"));

  const Json list = client.get("/voucher/list/1").data();
  ASSERT_EQ(list.as_array().size(), 2);
  EXPECT_EQ(list.at(0),
            parse_json(plain + R"(,"id":1,"type":0,"newCustomersOnly":false,"paused":false,"revision":1})"));
  EXPECT_EQ(list.at(1).at("type"), 1);
  EXPECT_EQ(list.at(1).at("stock"), 2);
}

TEST_F(Shops, WithASaleAreWarmedWhenItIsPublishedAndAtTheStart) {
  const auto is_warm = [&] { return thread.command("HEXISTS", "cached:shop:1", "value").integer() == 1; };
  const std::int64_t shop = new_shop();
  ASSERT_TRUE(eventually([&] { return count("outbox") == 0; }));
  new_sale(1, shop);
  EXPECT_TRUE(is_warm());
  ASSERT_TRUE(eventually([&] { return count("outbox") == 0; }));
  thread.command("DEL", "cached:shop:1");
  const Peer starting(site.settings);
  EXPECT_TRUE(eventually(is_warm));
}

using ShopPrices = SiteTest;

TEST_F(ShopPrices, OneThatIsClearedIsNoneAndSortsLast) {
  const std::string boss = admin();
  const std::vector shops{new_shop(), new_shop()};
  for (const std::int64_t shop : shops)
    client.put("/shop", boss, fmt::format(R"({{"id":{},"avgPrice":50}})", shop));
  client.put("/shop", boss, R"({"id":1,"avgPrice":0})");
  EXPECT_FALSE(client.get("/shop/1").data().as_object().contains("avgPrice"));
  EXPECT_EQ(ids_in(client.get("/shop/of/type?typeId=1&sortBy=price").data()),
            (std::vector{shops[1], shops[0]}));
}

}  // namespace
}  // namespace linli::test
