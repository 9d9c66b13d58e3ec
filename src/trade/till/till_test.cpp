#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;

class Till : public TradeTest {
 protected:
  std::string new_code(const std::string& terms = "") const {
    return code_of(ann, paid_order(ann, new_voucher(terms)));
  }
};

TEST_F(Till, ShowsTheOrderAndRedeemsItOnceThoughARetrySucceeds) {
  client.put("/user/me", cashier.token, R"({"nickName":"小周"})");
  const std::string code = new_code();
  const Json slip = client.get("/redeem/" + code.substr(0, 4) + "%20" + code.substr(4), cashier.token).data();
  EXPECT_EQ(slip.at("status"), "paid");
  EXPECT_EQ(slip.at("toCollect"), 0);

  for (int i = 0; i < 2; ++i) EXPECT_EQ(redeem(cashier, code, "first").data().at("status"), "used");
  const Reply again = redeem(owner, code, "first");
  EXPECT_EQ(again.code(), "order_used");
  EXPECT_THAT(again.message(), HasSubstr("小周"));
  EXPECT_THAT(again.message(), testing::ContainsRegex("[0-9]-[0-9]{2} [0-9]{2}:[0-9]{2}"));
  EXPECT_EQ(client.get(fmt::format("/shop/{}", shop)).data().at("sold"), 1);
}

TEST_F(Till, SaysWhyItRefuses) {
  const std::string code = new_code(time_member("useFrom", 1h) + time_member("useUntil", 2h));
  EXPECT_EQ(redeem(rival, code).code(), "other_shop");
  EXPECT_EQ(redeem(ann, code).status, 403);
  EXPECT_EQ(redeem(cashier, "1").code(), "not_found");
  EXPECT_EQ(redeem(cashier, code).code(), "not_yet_valid");
  pass(2h);
  EXPECT_EQ(redeem(cashier, code).code(), "order_expired");

  sql::Connection db = connect();
  const OrderId unpaid{std::stoll(order(ann, new_voucher()).text())};
  EXPECT_EQ(redeem(cashier, orders::store::code_of(db, unpaid)).code(), "order_unpaid");
}

TEST_F(Till, OfSeveralTillsAndARefundExactlyOneWins) {
  const Peer peer(site.settings);
  const std::int64_t voucher = new_voucher();
  for (int round = 0; round < 15; ++round) {
    const std::string id = paid_order(ann, voucher);
    const std::string code = code_of(ann, id);
    std::vector calls{redemption(cashier, code), redemption(owner, code)};
    calls.insert(calls.begin() + (round % 3), {"POST", "/voucher-order/" + id + "/refund", ann.token});
    std::vector<Reply> replies;
    Reply elsewhere;
    {
      const std::jthread other([&] { elsewhere = peer.client.call(redemption(cashier, code)); });
      replies = client.at_once(calls);
    }
    replies.push_back(elsewhere);
    auto codes = count_codes(replies);
    EXPECT_EQ(codes["ok"], 1);
    EXPECT_EQ(codes["order_used"] + codes["order_refunded"], 3);
  }
}

TEST_F(Till, StopsSomeoneWhoGuesses) {
  const std::string code = new_code();
  for (int guess = 0; guess < 10; ++guess)
    EXPECT_EQ(redeem(cashier, std::to_string(guess)).code(), "not_found");
  EXPECT_EQ(redeem(cashier, "10").code(), "too_many_guesses");
  EXPECT_EQ(client.get("/redeem/" + code, cashier.token).code(), "too_many_guesses");
  EXPECT_EQ(redeem(owner, code).code(), "ok");
}

using PastedCodes = TradeTest;

TEST_F(PastedCodes, AreFoundWhateverCameWithThem) {
  const std::string code = code_of(ann, paid_order(ann, new_voucher()));
  std::string full_width;
  for (const char digit : code) full_width += fmt::format("\\uff1{}", digit);
  for (const std::string& pasted : {code + "\\r\\n", "\\t" + code,
                                    "\\u200b" + code.substr(0, 4) + "\\u3000" + code.substr(4), full_width})
    EXPECT_EQ(redeem(cashier, pasted, "the same").code(), "ok") << pasted;
}

}  // namespace
}  // namespace linli::test
