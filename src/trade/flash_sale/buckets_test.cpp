#include <gmock/gmock.h>

#include "support/site_fixture.hpp"
#include "trade/flash_sale/keys.hpp"
#include "trade/flash_sale/scripts.hpp"

namespace linli::test {
namespace {

class SplitSale : public SiteTest {
 protected:
  static constexpr std::size_t buckets = 8;

  void open_sale(std::int64_t stock) {
    sale = {
        client
            .post("/voucher/seckill", admin(),
                  fmt::format(
                      R"({{"shopId":{},"title":"券","payValue":1,"actualValue":2,"stock":{},"buckets":{},)"
                      R"("beginTime":"2020-01-01T00:00","endTime":"2099-01-01T00:00"}})",
                      new_shop(), stock, buckets))
            .number()};
    ASSERT_TRUE(eventually([&] { return count("outbox") == 0; }));
  }
  // Load-test users have ids in a row, so these are all at home in one bucket.
  std::vector<std::string> neighbours(std::size_t size) {
    const auto all = crowd(size * buckets);
    std::vector<std::string> some;
    for (std::size_t i = 0; i < all.size(); i += buckets) some.push_back(all[i]);
    return some;
  }
  bool audit_agrees() {
    const auto voucher = worker.loop.run(worker.vouchers.find(sale)).value();
    return worker.loop.run(worker.sales.audit(voucher, flash_sale::Auditor::Depth::every_buyer)).state ==
           flash_sale::Finding::State::agree;
  }
  Json stock_shown() { return client.get("/voucher/list/1").data().at(0).at("stock"); }

  VoucherId sale;
};

TEST_F(SplitSale, SellsExactlyItsStockOncePerPersonToARush) {
  open_sale(101);
  std::vector<Call> calls;
  for (const std::string& token : crowd(300))
    calls.insert(calls.end(), 2, Client::purchase(sale.value, token));
  EXPECT_EQ(count_codes(client.at_once(calls))["ok"], 101);
  ASSERT_TRUE(eventually([&] { return count("voucher_order") == 101; }));
  EXPECT_EQ(count("voucher_order WHERE status = 'reserved'"), 101);
  EXPECT_EQ(stock_shown(), 0);
  EXPECT_TRUE(eventually([&] { return audit_agrees(); }));
}

TEST_F(SplitSale, IsNotSoldOutWhileAnyBucketHasAUnitOrOneIsOnItsWay) {
  open_sale(20);
  // As by a process that dies before the other bucket has them.
  const std::string epoch = thread.command("HGET", flash_sale::keys::sale({sale, 3}), "epoch").text;
  ASSERT_EQ(thread
                .run(thread.redis.run(flash_sale::scripts::lend, {flash_sale::keys::sale({sale, 3})},
                                      redis::Command(epoch, 5)))
                .integer(),
            1);
  EXPECT_TRUE(audit_agrees());
  EXPECT_EQ(stock_shown(), 20);

  const auto tokens = neighbours(21);
  for (std::size_t i = 0; i < 20; ++i) ASSERT_EQ(client.buy(sale.value, tokens[i]).code(), "ok") << i;
  EXPECT_EQ(client.buy(sale.value, tokens[20]).code(), "sold_out");
}

TEST_F(SplitSale, GivesACancelledUnitToAnyBucketAndSurvivesTheLossOfOne) {
  open_sale(2);
  const auto tokens = crowd(buckets);
  const std::string order = client.buy(sale.value, tokens[0]).text();
  client.buy(sale.value, tokens[1]).text();
  ASSERT_TRUE(eventually(
      [&] { return client.post("/voucher-order/" + order + "/cancel", tokens[0]).code() == "ok"; }));
  for (const flash_sale::Bucket bucket : flash_sale::buckets_of(sale, buckets - 1)) {
    thread.command("DEL", flash_sale::keys::sale(bucket), flash_sale::keys::buyers(bucket));
  }
  EXPECT_EQ(client.buy(sale.value, tokens[1]).code(), "already_ordered");
  EXPECT_TRUE(eventually([&] { return client.buy(sale.value, tokens[2]).code() == "ok"; }));
  EXPECT_EQ(client.buy(sale.value, tokens[3]).code(), "sold_out");
  EXPECT_TRUE(
      eventually([&] { return audit_agrees() && count("voucher_order WHERE status = 'reserved'") == 2; }));
}

}  // namespace
}  // namespace linli::test
