#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

// Purchases that name their request, or the price that the buyer saw.
class Wishes : public TradeTest {
 protected:
  Reply grab(std::int64_t sale, const Person& buyer, std::string_view query, const Client& at) const {
    return at.post(fmt::format("/voucher-order/seckill/{}?{}", sale, query), buyer.token);
  }

  Reply grab(std::int64_t sale, const Person& buyer, std::string_view query) const {
    return grab(sale, buyer, query, client);
  }

  std::int64_t split_sale() const {
    return client
        .post("/voucher/seckill", owner.token,
              R"({"shopId":1,"title":"券","payValue":1,"actualValue":2,"stock":3,"buckets":3)" +
                  time_member("beginTime", -1h) + time_member("endTime", 1h) + "}")
        .number();
  }
};

TEST_F(Wishes, ASecondDeviceIsToldThatThereIsAnOrderAlready) {
  const std::int64_t sale = new_sale(5, shop);
  const std::string id = grab(sale, ann, "requestId=phone").text();
  EXPECT_EQ(grab(sale, ann, "requestId=tablet").code(), "already_ordered");
  EXPECT_EQ(grab(sale, ann, "requestId=phone").text(), id);
  EXPECT_NE(grab(sale, bob, "requestId=phone").text(), id);
}

TEST_F(Wishes, ARepeatGetsItsOrderAfterTheLastUnitAReloadAndTheEnd) {
  const std::int64_t sale = split_sale();
  std::vector<std::pair<Person, std::string>> wins;
  for (const Person& buyer : {ann, bob, cat})
    wins.emplace_back(buyer, grab(sale, buyer, "requestId=a").text());
  EXPECT_EQ(grab(sale, rival, "requestId=a").code(), "sold_out");
  for (const auto& [buyer, id] : wins) EXPECT_EQ(grab(sale, buyer, "requestId=a").text(), id);

  client.put(fmt::format("/voucher/{}/listed", sale), owner.token, R"({"listed":false})");
  const Peer newcomer(site.settings);
  for (const auto& [buyer, id] : wins)
    EXPECT_EQ(grab(sale, buyer, "requestId=a", newcomer.client).text(), id);
}

TEST_F(Wishes, ARepeatBuysNothingAfterItsOrderWasCancelled) {
  const std::int64_t sale = new_sale(5, shop);
  const std::string id = grab(sale, ann, "requestId=a").text();
  ASSERT_TRUE(becomes(id, "unpaid"));
  EXPECT_EQ(ask(ann, id, "cancel").code(), "ok");
  EXPECT_EQ(grab(sale, ann, "requestId=a").text(), id);
  EXPECT_NE(grab(sale, ann, "requestId=b").text(), id);
}

TEST_F(Wishes, NobodyBuysAtAPriceThatTheyDidNotSee) {
  const std::int64_t sale = split_sale();
  const std::string early = grab(sale, ann, "payValue=1&requestId=a").text();
  client.patch(fmt::format("/voucher/{}", sale), owner.token, R"({"payValue":2})");

  EXPECT_EQ(grab(sale, bob, "payValue=1").code(), "price_changed");
  EXPECT_EQ(grab(sale, ann, "payValue=1&requestId=a").text(), early);
  const std::string late = grab(sale, bob, "payValue=2").text();
  ASSERT_TRUE(becomes(late, "unpaid"));
  EXPECT_EQ(view(ann, early).at("payValue"), 1);
  EXPECT_EQ(view(bob, late).at("payValue"), 2);
}

TEST_F(Wishes, ASaleThatRedisHoldsWithoutItsPriceIsLoadedAnew) {
  const std::int64_t sale = split_sale();
  wait_for_events();
  for (const redis::Reply& key : thread.command("KEYS", fmt::format("{{sale:*}}:{}", sale)).items)
    thread.command("HDEL", key.text, "price");
  connect().execute("INSERT INTO outbox (topic, payload) VALUES ('sale.changed', ?)", sale);
  wait_for_events();
  EXPECT_EQ(grab(sale, ann, "payValue=1").code(), "ok");
}

}  // namespace
}  // namespace linli::test
