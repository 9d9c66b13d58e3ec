#include "platform/fetch/fetch.hpp"
#include "support/alipay_gateway.hpp"
#include "support/open_writes.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Fault = AlipayGateway::Fault;

const OpenWrites payments_writes{"POST /payment/notice"};

struct WithGateway {
  AlipayGateway gateway;
};

class Alipay : protected WithGateway, public TradeTest {
 protected:
  Alipay() : TradeTest(gateway.settings()) {}

  std::string address_for(const std::string& order) const {
    return std::string(ask(ann, order, "pay").data().at("url").as_string());
  }

  // The buyer has paid at Alipay, and Linli has not heard.
  std::string order_and_pay() {
    std::string id = order(ann, new_voucher()).text();
    gateway.pay(address_for(id));
    return id;
  }

  std::string notify(const std::string& body) const { return client.post("/payment/notice", "", body).body; }

  // Moves the clock on until the provider has been asked about something again.
  void wait_for_calls(const std::string& method, int calls) {
    ASSERT_TRUE(eventually([&] {
      if (gateway.calls_of(method) >= calls) return true;
      pass(1s);
      return false;
    }));
  }
};

TEST_F(Alipay, SendsTheBuyerToASignedFormWithADeadlineInBeijingTime) {
  site.clock.set(Zone().parse("2031-05-01T02:00:00").value());
  const std::string id = order(ann, new_voucher()).text();
  const std::string address = address_for(id);
  gateway.open(address);

  const fetch::Fields fields = fetch::decode(address.substr(address.find('?') + 1));
  const AlipayGateway::Form form(fields.begin(), fields.end());
  const Json content = parse_json(form.at("biz_content"));
  EXPECT_EQ(form.at("method"), "alipay.trade.wap.pay");
  EXPECT_EQ(form.at("notify_url"), "https://linli.example/payment/notice");
  EXPECT_EQ(form.at("return_url"), "https://linli.example/app/orders/" + id);
  EXPECT_EQ(content.at("total_amount"), "8.00");
  EXPECT_TRUE(content.at("time_expire").as_string().starts_with("2031-05-01 10:15:"));
  EXPECT_EQ(status_of(id, ann.token), "unpaid");
}

TEST_F(Alipay, ANoticePaysOnceHoweverOftenItComes) {
  const std::string id = order_and_pay();
  const Call notice{"POST", "/payment/notice", "", gateway.notice(id)};
  for (const Reply& reply : client.at_once(std::vector(8, notice))) EXPECT_EQ(reply.body, "success");
  EXPECT_EQ(status_of(id, ann.token), "paid");
  EXPECT_EQ(count("order_change"), 1);

  ask(ann, id, "refund");
  EXPECT_EQ(client.call(notice).body, "success");
  EXPECT_EQ(status_of(id, ann.token), "refunded");
  EXPECT_EQ(gateway.trade(id).refunds, 1);
  EXPECT_EQ(gateway.trade(id).refunded, "8.00");
}

TEST_F(Alipay, ARefundOfACardAsksForItsUnusedPart) {
  const std::string id = order(ann, new_voucher(R"(,"uses":3)")).text();
  gateway.pay(address_for(id));
  notify(gateway.notice(id));
  redeem(cashier, code_of(ann, id)).data();
  ask(ann, id, "refund");
  EXPECT_TRUE(becomes(id, "refunded"));
  EXPECT_EQ(gateway.trade(id).refunded, "5.34");
}

TEST_F(Alipay, ANoticeIsCheckedForSignatureAppSellerAndAmount) {
  gateway.set(Fault::busy);
  const std::string id = order_and_pay();
  std::string altered = gateway.notice(id, {{"total_amount", "0.01"}});
  altered.replace(altered.find("0.01"), 4, "8.00");
  for (const std::string& body :
       {altered, gateway.notice(id, {{"app_id", "1"}}), gateway.notice(id, {{"seller_id", "2088"}}),
        gateway.notice(id, {{"total_amount", "0.80"}}), gateway.notice(id, {{"out_trade_no", "7"}}),
        std::string("%zz"), std::string()}) {
    EXPECT_EQ(notify(body), "failure") << body;
  }
  EXPECT_EQ(notify(gateway.notice(id, {{"trade_status", "WAIT_BUYER_PAY"}})), "success");
  EXPECT_EQ(status_of(id, ann.token), "unpaid");
}

TEST_F(Alipay, ALostNoticeIsFoundByQueryEvenAtTheDeadline) {
  const std::string id = order_and_pay();
  pass(15min);
  EXPECT_TRUE(becomes(id, "paid"));
}

TEST_F(Alipay, AReplyThatAlipayDidNotSignIsNotBelieved) {
  gateway.set(Fault::signs_with_our_key);
  const std::string id = order_and_pay();
  wait_for_calls("alipay.trade.query", 2);
  EXPECT_EQ(status_of(id, ann.token), "unpaid");
}

TEST_F(Alipay, CancellingClosesTheTrade) {
  const std::string id = order(ann, new_voucher()).text();
  gateway.open(address_for(id));
  EXPECT_EQ(ask(ann, id, "cancel").code(), "ok");
  EXPECT_TRUE(eventually([&] { return gateway.trade(id).status == "TRADE_CLOSED"; }));
}

TEST_F(Alipay, ALatePaymentIsRefundedAndTheNextBuyerKeepsTheUnit) {
  const std::int64_t sale = new_sale(1, shop);
  const std::string late = client.buy(sale, ann.token).text();
  ASSERT_TRUE(becomes(late, "unpaid"));
  const std::string address = address_for(late);
  pass(15min);
  ASSERT_TRUE(becomes(late, "cancelled"));
  Reply next;
  ASSERT_TRUE(eventually([&] { return (next = client.buy(sale, bob.token)).code() == "ok"; }));

  gateway.pay(address);
  const std::string notice = gateway.notice(late);
  EXPECT_EQ(notify(notice), "success");
  ASSERT_TRUE(eventually([&] { return count("payment WHERE state = 'refunded'") == 1; }));
  EXPECT_EQ(notify(notice), "success");
  EXPECT_EQ(gateway.trade(late).refunds, 1);
  EXPECT_EQ(gateway.trade(late).refunded, "5.00");
  EXPECT_EQ(status_of(late, ann.token), "cancelled");
  EXPECT_TRUE(becomes(next.text(), "unpaid"));
  EXPECT_THAT(told(ann), ElementsAre("order_expired", "late_payment"));
}

TEST_F(Alipay, ARefundWhoseAnswerIsLostIsPaidOnce) {
  const std::string id = order_and_pay();
  notify(gateway.notice(id));
  gateway.set(Fault::loses_one_refund);
  EXPECT_EQ(ask(ann, id, "refund").code(), "ok");
  wait_for_calls("alipay.trade.fastpay.refund.query", 1);
  EXPECT_TRUE(becomes(id, "refunded"));
  EXPECT_EQ(gateway.trade(id).refunds, 1);
}

TEST_F(Alipay, AnAdminCanConfirmARefundThatTheGatewayWillNotMake) {
  const std::string id = order_and_pay();
  notify(gateway.notice(id));
  const std::string code = code_of(ann, id);
  gateway.set(Fault::busy);
  ask(ann, id, "refund");
  EXPECT_EQ(status_of(id, ann.token), "refunding");
  EXPECT_EQ(redeem(cashier, code).code(), "order_refunded");
  EXPECT_EQ(client.post("/admin/orders/" + id + "/refunded", owner.token).status, 403);
  EXPECT_EQ(client.post("/admin/orders/" + id + "/refunded", boss).code(), "ok");
  EXPECT_EQ(status_of(id, ann.token), "refunded");
  EXPECT_EQ(count("payment WHERE check_at IS NOT NULL"), 0);
}

TEST_F(Alipay, ABadSetUpNamesTheFlag) {
  const auto complaint = [&](std::string app::Settings::* member, const std::string& value) {
    app::Settings settings = site.settings;
    settings.*member = value;
    try {
      const app::Site other(settings);
    } catch (const SetupError& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  EXPECT_THAT(complaint(&app::Settings::public_url, ""), HasSubstr("--public-url"));
  EXPECT_THAT(complaint(&app::Settings::alipay_public_key, "no such file"), HasSubstr("--alipay-public-key"));
  EXPECT_THAT(complaint(&app::Settings::alipay_private_key, site.settings.alipay_public_key),
              HasSubstr("no RSA private key"));
}

}  // namespace
}  // namespace linli::test
