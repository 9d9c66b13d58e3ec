#include "support/open_writes.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;

const OpenWrites merchants_writes{"POST /merchant/applications"};

class Merchants : public TradeTest {
 protected:
  Reply apply(const Person& applicant, const std::string& members) const {
    return client.post("/merchant/applications", applicant.token,
                       fmt::format(R"({{"contact":"王",{}}})", members));
  }
  Reply decide(std::int64_t application, bool approved) const {
    return client.put(fmt::format("/admin/applications/{}", application), boss,
                      fmt::format(R"({{"approved":{},"reason":"材料"}})", approved));
  }
  Reply edit_shop(const Person& editor, std::int64_t id, const std::string& member) const {
    return client.put("/shop", editor.token, fmt::format(R"({{"id":{},{}}})", id, member));
  }
};

TEST_F(Merchants, AnApprovedApplicationOpensOneShopThatItsOwnerManages) {
  const std::string described = R"("name":"新店","typeId":1,"address":"二号路","x":120.1,"y":30.3)";
  const std::int64_t id = apply(ann, described).number();
  EXPECT_EQ(apply(ann, described).number(), id);
  EXPECT_THAT(apply(ann, R"("name":"新店")").message(), testing::StartsWith("typeId "));

  const std::int64_t opened = decide(id, true).number();
  EXPECT_EQ(decide(id, true).number(), opened);
  EXPECT_EQ(decide(id, false).code(), "already_decided");
  EXPECT_EQ(client.get("/merchant/shops", ann.token).data().at(0).at("role"), "owner");
  EXPECT_EQ(edit_shop(ann, opened, R"("name":"老店")").code(), "ok");
  edit_shop(ann, opened, R"("score":50)");
  EXPECT_EQ(client.get(fmt::format("/shop/{}", opened)).data().at("score"), 0);
  EXPECT_EQ(client.get(fmt::format("/shop/{}", opened)).data().at("name"), "老店");
  EXPECT_THAT(told(ann), ElementsAre("application_approved"));
}

TEST_F(Merchants, OfTwoClaimsOnlyOneIsApproved) {
  EXPECT_EQ(client.get("/shop/1/owned").data(), true);
  EXPECT_EQ(client.get(fmt::format("/shop/{}/owned", new_shop())).data(), false);
  const std::string claim = fmt::format(R"("shopId":{})", new_shop());
  const std::int64_t first = apply(ann, claim).number();
  const std::int64_t second = apply(bob, claim).number();
  EXPECT_EQ(decide(first, true).code(), "ok");
  EXPECT_EQ(decide(second, true).code(), "already_owned");
  EXPECT_EQ(apply(cat, claim).code(), "already_owned");
  decide(second, false);
  EXPECT_EQ(client.get("/merchant/applications", bob.token).data().at(0).at("reason"), "材料");
}

TEST_F(Merchants, ACashierRedeemsUntilRemovedAndAllOfItIsInTheTrail) {
  const std::string staff = fmt::format("/shop/{}/staff", shop);
  const std::int64_t voucher = new_voucher();
  EXPECT_EQ(client.post(staff, owner.token, R"({"phone":"13899999999"})").code(), "invalid_field");
  EXPECT_EQ(client.post(staff, owner.token, R"({"phone":"138 0000 0002"})").number(), bob.id);
  EXPECT_EQ(redeem(bob, code_of(ann, paid_order(ann, voucher))).code(), "ok");
  client.remove(fmt::format("{}/{}", staff, bob.id), owner.token);
  EXPECT_EQ(redeem(bob, code_of(ann, paid_order(ann, voucher))).status, 403);

  const Json trail = client.get("/admin/trail", owner.token).data().at("rows");
  EXPECT_THAT(
      list_of(trail.as_array(), [](const Json& row) { return row.at("action"); }),
      ElementsAre("staff_removed", "order_redeemed", "cashier_added", "voucher_created", "shop_created"));
  EXPECT_EQ(trail.at(1).at("actorId"), bob.id);
}

}  // namespace
}  // namespace linli::test
