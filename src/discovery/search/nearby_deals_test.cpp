#include <gmock/gmock.h>

#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// The first shop is at 30.33 degrees north, and a hundredth of a degree is 1.1 km.
class NearbyDeals : public TradeTest {
 protected:
  Json around(const std::string& more = "") const {
    return client.get("/voucher/nearby?x=120.15&y=30.35" + more).data();
  }

  std::int64_t deal_at(std::int64_t at, std::int64_t price, const std::string& more = "") const {
    return client
        .post(
            "/voucher", boss,
            fmt::format(R"({{"shopId":{},"title":"券","payValue":{},"actualValue":100{}}})", at, price, more))
        .number();
  }

  const std::int64_t branch = new_branch("分店", 30.34);
};

TEST_F(NearbyDeals, ComeByDistanceDiscountOrSalesUnderTheirNearestBranch) {
  const std::int64_t cheap = deal_at(shop, 10);
  const std::int64_t shared = deal_at(shop, 90, fmt::format(R"(,"shopIds":[{}])", branch));
  const std::int64_t popular = deal_at(shop, 50);
  for (const Person& buyer : {ann, bob}) paid_order(buyer, popular);
  paid_order(ann, cheap);
  order(ann, shared);
  const std::string refunded = paid_order(ann, shared);
  ask(ann, refunded, "refund");
  ASSERT_TRUE(becomes(refunded, "refunded"));

  EXPECT_THAT(ids_in(around()), ElementsAre(shared, cheap, popular));
  EXPECT_EQ(around().at(0).at("shopName"), "分店");
  EXPECT_NEAR(around().at(0).at("distance").to_number<double>(), 1112, 2);
  EXPECT_THAT(ids_in(around("&sortBy=discount")), ElementsAre(cheap, popular, shared));
  EXPECT_THAT(list_of(around("&sortBy=sales").as_array(), [](const Json& deal) { return deal.at("sold"); }),
              ElementsAre(2, 1, 0));
  EXPECT_THAT(ids_in(around("&radius=1500")), ElementsAre(shared));
  EXPECT_THAT(ids_in(around("&typeId=2")), IsEmpty());
  set_status(branch, "suspended");
  EXPECT_EQ(around("&radius=1500"), parse_json("[]"));
}

TEST_F(NearbyDeals, AreOnlyThoseThatCanBeBoughtNowAndFillTheirPages) {
  const std::int64_t last_unit = deal_at(shop, 1, R"(,"stock":1)");
  const std::int64_t sale = new_sale(1, shop);
  const std::int64_t paused = deal_at(shop, 1);
  const std::int64_t coming = deal_at(shop, 1, time_member("beginTime", 10min));
  const std::int64_t ending = deal_at(shop, 1, time_member("endTime", 10min));
  EXPECT_THAT(ids_in(around()), ElementsAre(last_unit, sale, paused, ending));

  order(ann, last_unit).text();
  client.buy(sale, ann.token).text();
  client.put(fmt::format("/voucher/{}/paused", paused), owner.token, R"({"paused":true})");
  pass(11min);
  EXPECT_TRUE(eventually([&] { return ids_in(around("&size=1")) == std::vector{coming}; }));
  EXPECT_THAT(ids_in(around("&size=1&current=2")), IsEmpty());
}

TEST_F(NearbyDeals, UsableNowHeedsTheDealsTimesAndTheShops) {
  site.clock.set(site.zone.parse("2031-05-05T12:00").value());
  const std::string token = admin();
  const auto deal = [&](std::int64_t at, const std::string& more) {
    return client
        .post("/voucher", token,
              fmt::format(R"({{"shopId":{},"title":"券","payValue":1,"actualValue":2{}}})", at, more))
        .number();
  };
  client.put("/shop", token, fmt::format(R"({{"id":{},"openHours":"17:00-22:00"}})", branch));
  deal(branch, "");
  deal(shop, R"(,"useHours":"周六,周日 11:00-14:00")");
  deal(shop, R"(,"blackoutDates":["2031-05-05"])");
  deal(shop, R"(,"useFrom":"2031-05-06T00:00")");
  const std::int64_t lunch = deal(shop, R"(,"useHours":"周一至周五 11:00-14:00")");
  EXPECT_EQ(around().as_array().size(), 5);
  EXPECT_THAT(ids_in(around("&usableNow=true")), ElementsAre(lunch));
}

}  // namespace
}  // namespace linli::test
