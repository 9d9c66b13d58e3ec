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

}  // namespace
}  // namespace linli::test
