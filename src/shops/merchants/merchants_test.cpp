#include "shops/merchants/licence.hpp"
#include "support/open_writes.hpp"
#include "support/pictures.hpp"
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
  std::string licence_of(const Person& holder, const std::string& code = "91000000MA0000001R",
                         const std::string& more = "") const {
    return fmt::format(R"("licence":{{"legalName":"云朵食品","creditCode":"{}","licenceImage":"/imgs{}"{}}})",
                       code, client.call(upload(picture(8, 8), holder.token)).text(), more);
  }
  Json waiting() const { return client.get("/admin/applications?status=pending", boss).data().at("rows"); }
  Json merchant_of(std::int64_t id) const { return client.get(fmt::format("/shop/{}/merchant", id)).data(); }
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
  EXPECT_EQ(edit_shop(ann, opened, R"("area":"老街")").code(), "ok");
  edit_shop(ann, opened, R"("score":50)");
  EXPECT_EQ(client.get(fmt::format("/shop/{}", opened)).data().at("score"), 0);
  EXPECT_EQ(client.get(fmt::format("/shop/{}", opened)).data().at("area"), "老街");
  EXPECT_THAT(told(ann), ElementsAre("application_approved"));
}

TEST(CreditCode, IsRightOnlyWithItsCheckCharacter) {
  // The example in GB 32100-2015.
  const std::string example = "91350100M000100Y43";
  EXPECT_EQ(merchants::normalise_credit_code("９1350100 m000100y43"), example);
  EXPECT_FALSE(merchants::normalise_credit_code(example.substr(1)));
  for (std::size_t place = 0; place < example.size(); ++place) {
    for (const char other : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
      std::string mistyped = example;
      mistyped[place] = other;
      EXPECT_EQ(merchants::normalise_credit_code(mistyped).has_value(), mistyped == example) << mistyped;
    }
  }
}

TEST_F(Merchants, ABusinessAppliesOnceForAllItsBranchesAndEachShowsItsLicence) {
  const std::string shops =
      fmt::format(R"("name":"街角老面馆","typeId":1,"address":"甲","x":120.1501,"y":30.33,
      "branches":[{{"name":"二店","typeId":1,"address":"乙","x":1,"y":1}},{{"shopId":{}}}],)",
                  new_shop());
  EXPECT_THAT(apply(ann, shops + licence_of(ann, "91000000MA0000001X")).message(),
              testing::StartsWith("creditCode "));
  EXPECT_THAT(
      apply(ann, shops + licence_of(ann, "91000000MA0000001R", R"(,"licenceUntil":"2020-01-01")")).message(),
      testing::StartsWith("licenceUntil "));
  EXPECT_THAT(
      apply(
          ann,
          shops +
              R"("licence":{"legalName":"云","creditCode":"91000000MA0000001R","licenceImage":"https://a.example/1.jpg"})")
          .message(),
      testing::StartsWith("licenceImage "));
  const std::int64_t id = apply(ann, shops + licence_of(ann)).number();
  EXPECT_EQ(waiting().at(0).at("duplicates").at(0).at("name"), "街角面馆");

  const std::int64_t first = decide(id, true).number();
  const auto branches = ids_in(merchant_of(first).at("branches"));
  ASSERT_THAT(branches, ElementsAre(3, 4, 5));
  for (const std::int64_t branch : branches) {
    EXPECT_EQ(merchant_of(branch).at("licence").at("legalName"), "云朵食品");
    EXPECT_EQ(edit_shop(ann, branch, R"("area":"老街")").code(), "ok");
  }
  EXPECT_EQ(apply(bob, fmt::format(R"("shopId":{},)", new_shop()) + licence_of(bob)).code(),
            "already_registered");
  EXPECT_EQ(apply(bob, R"("shopId":6,"merchantId":1)").status, 403);
  decide(apply(ann, R"("shopId":6)").number(), true);
  EXPECT_THAT(ids_in(merchant_of(first).at("branches")), ElementsAre(3, 4, 5, 6));
}

TEST_F(Merchants, AnOwnersNewNameOrLicenceWaitsAndOnlyTheLatestCanBeApproved) {
  EXPECT_EQ(edit_shop(owner, shop, R"("name":"名牌","area":"老街")").data().at("pendingName"), "名牌");
  const std::int64_t stale = waiting().at(0).at("id").as_int64();
  edit_shop(owner, shop, R"("name":"街角小面馆")");
  EXPECT_EQ(client.get("/shop/1").data().at("name"), "街角面馆");
  EXPECT_EQ(client.get("/shop/1").data().at("area"), "老街");
  EXPECT_EQ(decide(stale, true).code(), "not_found");
  EXPECT_EQ(waiting().at(0).at("presentName"), "街角面馆");
  decide(waiting().at(0).at("id").as_int64(), true);
  EXPECT_EQ(client.get("/shop/1").data().at("name"), "街角小面馆");

  EXPECT_EQ(client.put("/admin/merchants/1/licence", owner.token, "{" + licence_of(owner) + "}")
                .data()
                .at("pending"),
            true);
  EXPECT_FALSE(merchant_of(shop).as_object().contains("licence"));
  decide(waiting().at(0).at("id").as_int64(), true);
  EXPECT_EQ(merchant_of(shop).at("licence").at("creditCode"), "91000000MA0000001R");
  EXPECT_THAT(told(owner), ElementsAre("change_approved", "change_approved"));
}

TEST_F(Merchants, AnOwnerWhoWasRemovedGainsNothingFromAnEarlierApplication) {
  const std::int64_t branch = apply(owner, fmt::format(R"("shopId":{},"merchantId":1)", new_shop())).number();
  edit_shop(owner, shop, R"("name":"名牌")");
  client.remove(fmt::format("/shop/1/staff/{}", owner.id), boss);
  EXPECT_EQ(decide(branch, true).status, 403);
  EXPECT_EQ(decide(waiting().at(0).at("id").as_int64(), true).code(), "not_owner");
}

TEST_F(Merchants, AShopThatIsMovedLeavesItsOwnersCashiersAndSharedDealsBehind) {
  const std::int64_t branch = new_branch("二店");
  const std::string both = fmt::format(R"("shopIds":[{}])", branch);
  EXPECT_EQ(client.post("/shop/1/staff", owner.token, R"({"phone":"13800000002","shopIds":[2]})").status,
            403);
  client.post("/shop/1/staff", owner.token, R"({"phone":"138 0000 0002",)" + both + "}").number();
  const Json hired = client.get(fmt::format("/shop/{}/staff", branch), owner.token).data().at(1);
  EXPECT_EQ(hired.at("phone"), "138****0002");
  EXPECT_EQ(hired.at("shopIds"), Json(boost::json::array{shop, branch}));
  const std::int64_t voucher = new_voucher("," + both);
  const std::string sold = paid_order(ann, voucher);

  client.put(fmt::format("/admin/shops/{}/merchant", branch), boss, R"({"merchantId":2,"reason":"转让"})");
  EXPECT_EQ(edit_shop(owner, branch, R"("area":"老街")").status, 403);
  EXPECT_THAT(told(rival), ElementsAre("shop_moved"));
  EXPECT_EQ(client.get("/merchant/shops", bob.token).data().as_array().size(), 1);
  EXPECT_THAT(ids_in(client.get(fmt::format("/voucher/list/{}", branch)).data()), testing::IsEmpty());
  EXPECT_EQ(redeem(rival, code_of(ann, sold)).data().at("shopId"), branch) << "what was promised still holds";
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
