#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

class Managing : public TradeTest {
 protected:
  Reply change(const std::string& what, const std::string& body) const {
    return client.put(fmt::format("/voucher/{}{}", sale, what), owner.token, body);
  }
  bool answers(const Person& buyer, const std::string& code) const {
    return eventually([&] { return client.buy(sale, buyer.token).code() == code; });
  }

  const std::int64_t sale = new_sale(2, shop);
};

TEST_F(Managing, PausesResumesAndAddsStockDuringASale) {
  client.buy(sale, ann.token);
  change("/paused", R"({"paused":true})");
  EXPECT_EQ(client.buy(sale, bob.token).code(), "sale_paused");
  change("/paused", R"({"paused":false})");
  EXPECT_TRUE(answers(bob, "ok"));
  EXPECT_TRUE(answers(cat, "sold_out"));

  wait_for_events();
  ASSERT_TRUE(eventually([&] { return count("voucher_order") == 2; }));
  client.put(fmt::format("/voucher/{}/alert", sale), cat.token, R"({"wanted":true})");
  for (int i = 0; i < 2; ++i) EXPECT_EQ(change("/total", R"({"total":3})").code(), "ok");
  EXPECT_EQ(change("/total", R"({"total":2})").code(), "invalid_field");
  wait_for_events();
  EXPECT_THAT(told(cat), testing::ElementsAre("restocked"));
  EXPECT_TRUE(answers(ann, "already_ordered"));
  EXPECT_TRUE(answers(cat, "ok"));
  EXPECT_EQ(client.buy(sale, rival.token).code(), "sold_out");
}

TEST_F(Managing, AQueuedOrderKeepsThePriceAtWhichItWasAccepted) {
  wait_for_events();
  node.reset();
  const OrderId early = worker.loop.run(worker.sales.buy({sale}, {ann.id})).value();
  ASSERT_TRUE(worker.loop.run(
      worker.voucher_editor.patch({owner.id}, {sale}, {.pay_value = Money{700}}, std::nullopt)));
  const OrderId late = worker.loop.run(worker.sales.buy({sale}, {bob.id})).value();
  worker.loop.run(worker.sales.upkeep().store_remaining_orders());

  sql::Connection db = connect();
  EXPECT_EQ(orders::store::find(db, early).value().pay_value.fen, 500);
  EXPECT_EQ(orders::store::find(db, late).value().pay_value.fen, 700);
}

TEST_F(Managing, KeepsASaleToTheShopsNewCustomers) {
  paid_order(ann, new_voucher());
  ask(bob, order(bob, new_voucher()).text(), "cancel");
  replace_terms(sale, R"(,"payValue":500,"newCustomersOnly":true)");
  EXPECT_EQ(client.buy(sale, ann.token).code(), "not_eligible");
  EXPECT_EQ(client.buy(sale, bob.token).code(), "ok");
  EXPECT_EQ(client.buy(sale, bob.token).code(), "already_ordered");
}

TEST_F(Managing, ANewCustomerWinsOneOfTwoSuchSalesAtOnceAndTheOtherAfterCancelling) {
  const std::string terms = fmt::format(
      R"({{"shopId":1,"title":"新客","payValue":1,"actualValue":9,"stock":50,"newCustomersOnly":true{}{}}})",
      time_member("beginTime", -1h), time_member("endTime", 1h));
  const std::array sales{client.post("/voucher/seckill", owner.token, terms).number(),
                         client.post("/voucher/seckill", owner.token, terms).number()};
  std::vector<Call> calls;
  for (const std::string& token : crowd(40)) {
    for (const std::int64_t one : sales) calls.push_back(Client::purchase(one, token));
  }
  EXPECT_EQ(count_codes(client.at_once(calls)),
            (std::map<std::string, int>{{"ok", 40}, {"not_eligible", 40}}));
  EXPECT_TRUE(eventually([&] {
    return count("(SELECT DISTINCT user_id FROM voucher_order WHERE status = 'unpaid') AS buyers") == 40;
  }));

  const std::string first = client.buy(sales[0], ann.token).text();
  EXPECT_EQ(client.buy(sales[1], ann.token).code(), "not_eligible");
  ASSERT_EQ(ask(ann, first, "cancel").code(), "ok");
  EXPECT_TRUE(eventually([&] { return client.buy(sales[1], ann.token).code() == "ok"; }));
}

}  // namespace
}  // namespace linli::test
