#include <gmock/gmock.h>

#include "support/console_fixture.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::IsEmpty;

class Vouchers : public TradeTest {
 protected:
  const std::int64_t sale = new_sale(2, shop);
};

TEST_F(Vouchers, AShopListsItsOpenVouchersAndOnlyItsLastEndedSales) {
  std::vector expected{sale, new_voucher()};
  for (int days_ago = 25; days_ago > 0; --days_ago) {
    const std::int64_t ended =
        client
            .post("/voucher/seckill", owner.token,
                  fmt::format(R"({{"shopId":1,"title":"旧","payValue":1,"actualValue":9,"stock":1{}{}}})",
                              time_member("beginTime", -1000h), time_member("endTime", days_ago * -24h)))
            .number();
    if (days_ago <= 20) expected.push_back(ended);
  }
  EXPECT_EQ(ids_in(client.get("/voucher/list/1").data()), expected);
}

TEST_F(Vouchers, RefusesTermsThatDoNotFitByField) {
  EXPECT_THAT(replace_terms(sale, R"(,"payValue":1001)").message(), testing::StartsWith("payValue "));
  EXPECT_THAT(
      client.post("/voucher", owner.token, R"({"shopId":1,"title":"券","payValue":10000,"actualValue":800})")
          .message(),
      testing::StartsWith("payValue "));
  EXPECT_THAT(replace_terms(sale, R"(,"payValue":1,"limitPerUser":2)").message(),
              testing::StartsWith("limitPerUser "));
  EXPECT_THAT(replace_terms(sale, R"(,"payValue":1)" + time_member("useUntil", 30min)).message(),
              testing::StartsWith("useUntil "));
  EXPECT_THAT(replace_terms(sale, R"(,"payValue":1.5)").message(), testing::StartsWith("payValue "));
  EXPECT_EQ(parse_json(replace_terms(sale, R"(,"payValue":1001)").body).at("field"), "payValue");
  EXPECT_EQ(count("voucher_terms"), 1);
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

}  // namespace
}  // namespace linli::test
