#include <future>
#include <random>

#include "support/trade_fixture.hpp"
#include "trade/orders/model.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;

class Visits : public TradeTest {
 protected:
  explicit Visits(const app::Settings& settings = paying_by("sandbox")) : TradeTest(settings) {}

  static Call use(const Person& clerk, const std::string& code, const std::string& more) {
    return {"POST", "/redeem", clerk.token, fmt::format(R"({{"code":"{}"{}}})", code, more)};
  }
  Json figure(std::int64_t at, const char* name) const {
    const std::string today = format_day(site.zone.day_of(site.clock.now()));
    return client.get(fmt::format("/admin/shops/{0}/statement?from={1}&to={1}", at, today), boss)
        .data()
        .at(name)
        .at("amount");
  }
  // So that no test meets midnight. It is a Wednesday.
  void begin_at_noon() { site.clock.set(site.zone.parse("2030-01-02 12:00").value()); }
};

TEST(CardShares, AddUpToThePriceAndDifferByAFenAtMost) {
  std::mt19937_64 random(17);
  for (int round = 0; round < 300; ++round) {
    vouchers::Terms terms;
    terms.uses = 2 + static_cast<std::int64_t>(random() % 998);
    orders::Order order;
    order.pay_value = {static_cast<std::int64_t>(random() % (round % 2 == 0 ? 100 : Money::max_fen))};
    for (Money left = order.pay_value; order.visits < terms.uses; left = unused_part(order, terms)) {
      ++order.visits;
      const std::int64_t above_even_share =
          left.fen - unused_part(order, terms).fen - (order.pay_value.fen / *terms.uses);
      ASSERT_TRUE(above_even_share == 0 || above_even_share == 1);
    }
    ASSERT_EQ(unused_part(order, terms).fen, 0);
  }
}

TEST_F(Visits, AreRefusedAtTheWrongHourDayOrBranchWithWhenOrWhere) {
  begin_at_noon();
  const std::int64_t branch = new_branch("二店");
  const std::int64_t left_out = new_branch("三店");
  const std::string terms = fmt::format(
      R"(,"useHours":"周一至周五 11:00-14:00","blackoutDates":["2030-01-02","2030-01-03"],"validDays":6,"shopIds":[{}])",
      branch);
  const std::int64_t sale = new_sale(2, shop);
  replace_terms(sale, R"(,"payValue":5)" + terms);
  const std::string flash = client.buy(sale, ann.token).text();
  ask(ann, flash, "pay");
  const std::vector codes{code_of(ann, paid_order(ann, new_voucher(terms))), code_of(ann, flash)};
  const auto expect_all = [&](std::int64_t at, const char* code, const char* hint) {
    for (const std::string& shown : codes) {
      const Reply reply = client.get(fmt::format("/redeem/{}?shopId={}", shown, at), owner.token);
      EXPECT_EQ(reply.code(), code);
      EXPECT_THAT(reply.body, HasSubstr(hint));
    }
  };

  expect_all(branch, "blackout_date", "2030-01-04");
  pass(48h);
  expect_all(branch, "ok", "二店");
  expect_all(left_out, "other_shop", "街角面馆、二店");
  pass(2h);
  expect_all(shop, "outside_hours", "11:00-14:00");
  pass(22h);
  EXPECT_EQ(redeem(cashier, codes.front()).code(), "outside_hours") << "a Saturday";
  pass(73h);
  expect_all(shop, "order_expired", "");
}

TEST_F(Visits, OfACardAreEachOwedToTheirBranchAndARefundReturnsTheRest) {
  begin_at_noon();
  const std::int64_t branch = new_branch("二店");
  const std::string card = paid_order(ann, new_voucher(fmt::format(R"(,"uses":3,"shopIds":[{}])", branch)));
  const std::string code = code_of(ann, card);
  for (int i = 0; i < 2; ++i) EXPECT_EQ(redeem(cashier, code, "first").data().at("usesLeft"), 2);
  EXPECT_EQ(client.call(use(owner, code, fmt::format(R"(,"shopId":{})", branch))).data().at("status"),
            "paid");
  EXPECT_EQ(view(ann, card).at("refundValue"), 267);
  EXPECT_EQ(client.get("/voucher-order/" + card + "/history", ann.token).data().at(2).at("shopName"), "二店");

  EXPECT_EQ(client.post("/voucher-order/" + card + "/refund", ann.token, R"({"refundValue":534})").code(),
            "price_changed");
  ask(ann, card, "refund");
  ASSERT_TRUE(becomes(card, "refunded"));
  EXPECT_EQ(count("transfer WHERE amount = 267"), 1);
  EXPECT_EQ(std::tuple(figure(shop, "sold"), figure(shop, "owed"), figure(branch, "owed"),
                       figure(shop, "refunded")),
            std::tuple(Json(800), Json(266), Json(267), Json(267)));
  EXPECT_EQ(redeem(cashier, code).code(), "order_refunded");
}

TEST_F(Visits, OfACardNeverExceedItsUsesWhateverRaces) {
  const Peer peer(site.settings);
  const std::string card = paid_order(ann, new_voucher(R"(,"uses":5)"));
  const std::vector calls(8, use(cashier, code_of(ann, card), ""));
  auto elsewhere = std::async(std::launch::async, [&] { return peer.client.at_once(calls); });
  const int here = count_codes(client.at_once(calls))["ok"];
  EXPECT_EQ(here + count_codes(elsewhere.get())["ok"], 5);
  EXPECT_EQ(std::pair(view(ann, card).at("status"), view(ann, card).at("usesLeft")),
            std::pair(Json("used"), Json(0)));
}

TEST_F(Visits, OneCodeStandsForAllLikeOrdersAndStaysGoodUntilTheLast) {
  const std::int64_t voucher = new_voucher();
  const std::string shown = paid_order(ann, voucher);
  for (int i = 0; i < 2; ++i) paid_order(ann, voucher);
  order(ann, voucher);
  paid_order(bob, voucher);
  client.patch(fmt::format("/voucher/{}", voucher), owner.token, R"({"rules":"限堂食"})");
  paid_order(ann, voucher);
  const std::string code = code_of(ann, shown);
  EXPECT_EQ(view(ann, shown).at("usesWithCode"), 3);

  EXPECT_EQ(client.call(use(cashier, code, R"(,"count":4)")).code(), "invalid_field");
  for (const Reply& reply : client.at_once(
           std::vector(4, use(cashier, code, R"(,"count":2,"seenAvailable":3,"requestId":"two")"))))
    EXPECT_EQ(std::pair(reply.data().at("count"), reply.data().at("available")), std::pair(Json(2), Json(1)));
  EXPECT_EQ(client.call(use(owner, code, R"(,"count":1,"seenAvailable":3)")).code(), "count_changed");
  EXPECT_EQ(client.call(use(owner, code, R"(,"count":1)")).data().at("status"), "used");
  EXPECT_EQ(count("voucher_order WHERE status = 'used'"), 3);
}

TEST_F(Visits, OneCodeOutlastsABranchsClosingAndTheWrongBranchIsNoGuess) {
  const std::int64_t closing = new_branch("二店");
  const std::int64_t left_out = new_branch("三店");
  const std::int64_t voucher = new_voucher(fmt::format(R"(,"shopIds":[{}])", closing));
  const std::string code = code_of(ann, paid_order(ann, voucher));
  set_status(closing, "closed");
  paid_order(ann, voucher);
  for (int i = 0; i < 12; ++i)
    EXPECT_EQ(client.call(use(owner, code, fmt::format(R"(,"shopId":{})", left_out))).code(), "other_shop");
  EXPECT_EQ(client.call(use(owner, code, R"(,"count":2)")).code(), "ok");
}

TEST_F(Visits, OfTwoCardsTheOneShownIsUsed) {
  const std::int64_t voucher = new_voucher(R"(,"uses":3)");
  redeem(cashier, code_of(ann, paid_order(ann, voucher))).data();
  const Json slip = client.call(use(cashier, code_of(ann, paid_order(ann, voucher)), R"(,"count":1)")).data();
  EXPECT_EQ(std::pair(slip.at("usesLeft"), slip.at("available")), std::pair(Json(2), Json(4)));
}

class CounterVisits : public Visits {
 protected:
  CounterVisits() : Visits(paying_by("counter")) { begin_at_noon(); }
};

TEST_F(CounterVisits, ACardIsPaidAtItsFirstAndTheShopPaysBackTheRest) {
  const std::int64_t branch = new_branch("二店");
  const std::string card = order(ann, new_voucher(fmt::format(R"(,"uses":4,"shopIds":[{}])", branch))).text();
  appoint(bob, branch, staff::Role::cashier);
  const std::string code = code_of(ann, card);
  EXPECT_EQ(client.call(use(bob, code, R"(,"count":2)")).data().at("toCollect"), 800);
  EXPECT_EQ(redeem(cashier, code).data().at("toCollect"), 0);
  const Json shift = client.get(fmt::format("/shop/{}/redemptions", branch), bob.token).data();
  EXPECT_EQ(std::pair(shift.at("count"), shift.at("collected")), std::pair(Json(2), Json(800)));
  EXPECT_EQ(client.get("/shop/1/redemptions?mine=true", cashier.token).data().at("count"), 1);
  EXPECT_EQ(client.get("/shop/1/redemptions?mine=true", owner.token).data().at("count"), 0);

  EXPECT_EQ(ask(ann, card, "cancel").code(), "order_paid");
  ask(ann, card, "refund");
  EXPECT_THAT(redeem(bob, code).message(), HasSubstr("¥2.00"));
  EXPECT_EQ(
      client.get("/admin/orders?status=refunding", owner.token).data().at("rows").at(0).at("refundValue"),
      200);
  EXPECT_EQ(client.post("/admin/orders/" + card + "/refunded", owner.token).code(), "ok");
  EXPECT_THAT(told(owner), testing::Contains("counter_refund_due"));
  EXPECT_EQ(std::tuple(figure(branch, "sold"), figure(branch, "collected"), figure(branch, "refunded")),
            std::tuple(Json(800), Json(600), Json(200)));
  EXPECT_EQ(std::pair(figure(shop, "redeemed"), figure(shop, "refunded")), std::pair(Json(0), Json(0)));
}

}  // namespace
}  // namespace linli::test
