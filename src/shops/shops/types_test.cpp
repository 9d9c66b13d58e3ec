#include <gmock/gmock.h>

#include "support/console_fixture.hpp"

namespace linli::test {
namespace {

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

TEST_F(Console, KeepsTheNamesOfShopTypesApart) {
  EXPECT_EQ(client.post("/shop-type", boss, R"({"name":"ｋｔｖ"})").code(), "invalid_field");
  EXPECT_EQ(client.put("/shop-type/2", boss, R"({"name":"美 食"})").code(), "invalid_field");
  EXPECT_EQ(count_codes(
                client.at_once(std::vector(6, Call{"POST", "/shop-type", boss, R"({"name":"书店"})"})))["ok"],
            1);
}

TEST_F(Console, KeepsAShopTypeThatAnApplicationWaitsFor) {
  client
      .post("/merchant/applications", ann.token,
            R"({"contact":"王","name":"甲","typeId":2,"address":"路","x":1,"y":1,
      "branches":[{"name":"乙","typeId":3,"address":"路","x":1,"y":1},{"name":"丙","typeId":10,"address":"路","x":1,"y":1}]})")
      .number();
  for (const char* type : {"/shop-type/2", "/shop-type/3", "/shop-type/10"})
    EXPECT_EQ(client.remove(type, boss).code(), "type_in_use") << type;
  EXPECT_EQ(client.remove("/shop-type/4", boss).code(), "ok");
  client.put("/admin/applications/1", boss, R"({"approved":false})");
  EXPECT_EQ(client.remove("/shop-type/3", boss).code(), "ok");
}

}  // namespace
}  // namespace linli::test
