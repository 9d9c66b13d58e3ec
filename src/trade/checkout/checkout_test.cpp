#include "support/open_writes.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

const OpenWrites checkout_writes{"POST /voucher/{id}/orders", "POST /voucher-order", "PUT /cart/{voucherId}",
                                 "DELETE /cart/{voucherId}",  "PUT /cart/selection", "POST /cart/checkout"};

class Checkout : public TradeTest {
 protected:
  Reply put(std::int64_t voucher, const std::string& body) const {
    return client.put(fmt::format("/cart/{}", voucher), ann.token, body);
  }
  Json summary() const { return client.get("/cart/summary", ann.token).data(); }
  Call checkout(const std::string& body = "{}") const { return {"POST", "/cart/checkout", ann.token, body}; }
  void reprice(std::int64_t voucher, int fen) const {
    client.put(fmt::format("/voucher/{}", voucher), owner.token,
               fmt::format(R"({{"title":"新券","payValue":{},"actualValue":1000}})", fen));
  }
};

TEST_F(Checkout, TheCartCountsSelectsAndTotals) {
  const std::int64_t first = new_voucher();
  const std::int64_t second = new_voucher();
  put(first, R"({"count":3})");
  put(second, "{}");
  put(first, R"({"selected":false})");
  EXPECT_EQ(summary(), parse_json(R"({"count":4,"total":800})"));
  client.put("/cart/selection", ann.token, R"({"selected":true})");
  EXPECT_EQ(summary().at("total"), 3200);
  client.remove(fmt::format("/cart/{}", second), ann.token);
  EXPECT_EQ(client.get("/cart", ann.token).data().at(0).at("count"), 3);
  EXPECT_EQ(thread.command("TYPE", fmt::format("cart:{}", ann.id)).text, "hash");

  EXPECT_THAT(put(first, R"({"count":0})").message(), testing::StartsWith("count "));
  EXPECT_EQ(put(new_sale(1), "{}").code(), "not_found");
  EXPECT_EQ(put(99, "{}").code(), "not_found");
  EXPECT_EQ(summary().at("count"), 3);
}

TEST_F(Checkout, AWithdrawnVoucherIsHiddenFromThoseWhoDidNotHaveItInTheirCart) {
  const std::int64_t voucher = new_voucher();
  put(voucher, "{}");
  ASSERT_TRUE(worker.loop.run(worker.voucher_editor.set_listed({owner.id}, {voucher}, false)));
  EXPECT_EQ(put(voucher, R"({"selected":false})").code(), "ok");
  EXPECT_EQ(client.put(fmt::format("/cart/{}", voucher), bob.token, "{}").code(), "not_found");
  EXPECT_EQ(order(bob, voucher).message(), "优惠券已下架");
}

TEST_F(Checkout, PricesAfreshAndLeavesWhatIsNotSelected) {
  const std::int64_t bought = new_voucher();
  put(bought, R"({"count":2})");
  put(new_voucher(), R"({"selected":false})");
  reprice(bought, 900);
  EXPECT_EQ(client.call(checkout(R"({"total":1600})")).code(), "price_changed");
  EXPECT_EQ(client.call(checkout(R"({"total":1800})")).data().as_array().size(), 2);
  EXPECT_EQ(count("voucher_order WHERE pay_value = 900 AND status = 'unpaid'"), 2);
  EXPECT_EQ(summary().at("count"), 1);
  EXPECT_EQ(client.call(checkout()).code(), "cart_empty");
}

TEST_F(Checkout, IsAllOrNothing) {
  put(new_voucher(), "{}");
  const std::int64_t limited = new_voucher(R"(,"limitPerUser":2)");
  put(limited, R"({"count":3})");
  EXPECT_EQ(client.call(checkout()).code(), "limit_reached");
  client.put(fmt::format("/voucher/{}/listed", limited), owner.token, R"({"listed":false})");
  EXPECT_EQ(client.call(checkout()).code(), "sale_ended");
  EXPECT_EQ(client.get("/cart", ann.token).data().at(1).at("problem"), "sale_ended");
  EXPECT_EQ(summary().at("total"), 800);
  EXPECT_EQ(count("voucher_order"), 0);
}

TEST_F(Checkout, OrdersOnlyTheLinesThatTheBuyerSaw) {
  const std::int64_t seen = new_voucher();
  const std::int64_t other = new_voucher();
  const Call call = checkout(fmt::format(R"({{"total":800,"lines":[{{"voucherId":{},"count":1}}]}})", seen));
  put(other, "{}");
  EXPECT_EQ(client.call(call).code(), "cart_changed");
  put(other, R"({"selected":false})");
  put(seen, R"({"count":2})");
  EXPECT_EQ(client.call(call).code(), "cart_changed");
  put(seen, R"({"count":1})");
  EXPECT_EQ(client.call(call).code(), "ok");
  EXPECT_EQ(count("voucher_order"), 1);
}

TEST_F(Checkout, OrdersOnlyOnTheTermsThatTheBuyerSaw) {
  const std::int64_t voucher = new_voucher();
  const std::string path = fmt::format("/voucher/{}", voucher);
  for (const char* change : {R"({"paused":true})", R"({"paused":false})"})
    client.put(path + "/paused", owner.token, change);
  EXPECT_EQ(order(ann, voucher, R"(,"seenRevision":1)").code(), "ok");

  client.patch(path, owner.token, R"({"rules":"仅限周一"})");
  for (const char* stale : {R"(,"seenRevision":1)", R"(,"seenRevision":99)"})
    EXPECT_EQ(order(ann, voucher, stale).code(), "terms_changed");
  put(voucher, "{}");
  const auto check_out_at = [&](std::int64_t revision) {
    return client
        .call(checkout(fmt::format(R"({{"lines":[{{"voucherId":{},"count":1,"seenRevision":{}}}]}})", voucher,
                                   revision)))
        .code();
  };
  EXPECT_EQ(check_out_at(1), "terms_changed");
  EXPECT_EQ(check_out_at(client.get("/cart", ann.token).data().at(0).at("revision").as_int64()), "ok");
  EXPECT_EQ(count("voucher_order"), 2);
}

TEST_F(Checkout, ARepeatMakesNoMoreOrders) {
  const std::int64_t voucher = new_voucher();
  put(voucher, R"({"count":2})");
  client.at_once(std::vector(8, checkout()));
  EXPECT_EQ(count("voucher_order"), 2);

  put(voucher, "{}");
  const Json ids = client.call(checkout(R"({"requestId":"a"})")).data();
  EXPECT_EQ(client.call(checkout(R"({"requestId":"a"})")).data(), ids);
  EXPECT_EQ(order(ann, voucher, R"(,"requestId":"b")").text(),
            order(ann, voucher, R"(,"requestId":"b")").text());
  EXPECT_EQ(order(ann, voucher, R"(,"requestId":"a")").code(), "invalid_field");
  EXPECT_EQ(count("voucher_order"), 4);
}

TEST_F(Checkout, TheLimitPerPersonHoldsInARaceAndCountsOnlyLiveOrders) {
  const std::int64_t voucher = new_voucher(R"(,"limitPerUser":2)");
  const Call call{"POST", "/voucher-order", ann.token, fmt::format(R"({{"voucherId":{}}})", voucher)};
  const auto replies = client.at_once(std::vector(30, call));
  EXPECT_EQ(count_codes(replies), (std::map<std::string, int>{{"ok", 2}, {"limit_reached", 28}}));
  ask(ann, std::ranges::find(replies, "ok", &Reply::code)->text(), "cancel");
  EXPECT_EQ(client.call(call).code(), "ok");
}

TEST_F(Checkout, SellsOnlyInsideTheSaleWindow) {
  const std::int64_t voucher = new_voucher(time_member("beginTime", 1h) + time_member("endTime", 2h));
  for (const char* expected : {"sale_not_started", "ok", "sale_ended"}) {
    EXPECT_EQ(order(ann, voucher).code(), expected);
    pass(1h);
  }
}

TEST_F(Checkout, BuyersKeepTheTermsThatTheyBought) {
  const std::int64_t voucher = new_voucher(R"(,"rules":"周末可用")");
  const std::string id = paid_order(ann, voucher);
  const Json bought = view(ann, id);
  reprice(voucher, 1);
  client.put(fmt::format("/voucher/{}/listed", voucher), owner.token, R"({"listed":false})");
  EXPECT_EQ(view(ann, id), bought);
  EXPECT_EQ(redeem(cashier, code_of(ann, id)).data().at("rules"), "周末可用");
}

}  // namespace
}  // namespace linli::test
