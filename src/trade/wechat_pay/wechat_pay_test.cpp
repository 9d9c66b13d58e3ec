#include "support/gateway_fixture.hpp"

namespace linli::test {
namespace {

// Alipay is its second way to pay.
class WechatPay : public GatewayTest {
 protected:
  WechatPay()
      : GatewayTest([](Gateways& all) {
          app::Settings settings = all.alipay.added_to(all.wechat.added_to(fresh_settings()));
          settings.trusted_proxies = "127.0.0.1";
          settings.support_phone = "400-000-0000";
          return settings;
        }) {}

  // Gives the payment's number.
  std::string pay_by_scanning(const std::vector<std::string>& ids) {
    std::string number = wechat.pay(begin_paying(ids, on_a_desktop).data());
    EXPECT_EQ(client.call(wechat.notice(number)).status, 200U);
    return number;
  }
};

TEST_F(WechatPay, EachSceneHasItsOwnWayToPay) {
  site.clock.set(Zone().parse("2031-05-01T02:00:00").value());
  const Json info = client.get("/site").data();
  EXPECT_EQ(info.at("paymentMethods"), parse_json(R"(["wechat","alipay"])"));
  EXPECT_EQ(info.at("supportPhone"), "400-000-0000");
  wechat.send_notices_to(listener.port());
  const auto ids = orders_of(new_voucher(), 3);

  const Json h5 = begin_paying({ids[0]}).data();
  EXPECT_EQ(begin_paying({ids[0]}).data(), h5);
  EXPECT_TRUE(h5.at("url").as_string().ends_with(
      "&redirect_url=https%3A%2F%2Flinli.example%2Fapp%2Forders%2F" + ids[0]));
  const Json made = wechat.order_of(wechat.pay(h5));
  EXPECT_EQ(made.at("scene_info").at("payer_client_ip"), "203.0.113.7");
  EXPECT_EQ(made.at("notify_url"), "https://linli.example/payment/notice/wechat");
  EXPECT_THAT(std::string(made.at("time_expire").as_string()),
              testing::MatchesRegex(R"(2031-05-01T10:15:..\+08:00)"));

  const Json scanned = begin_paying({ids[1]}, on_a_desktop).data();
  EXPECT_TRUE(scanned.at("qrCode").as_string().starts_with("weixin://"));
  wechat.pay(scanned);

  EXPECT_EQ(begin_paying({ids[2]}, in_wechat, R"(,"method":"alipay")").code(), "open_in_browser");
  const Json sign_in = begin_paying({ids[2]}, in_wechat).data().at("signInUrl");
  EXPECT_EQ(
      sign_in,
      "https://open.weixin.qq.com/connect/oauth2/authorize?appid=wx0000000000000001&redirect_uri="
      "https%3A%2F%2Flinli.example%2Fapp%2Fpay%2Fwechat&response_type=code&scope=snsapi_base&state=pay#wechat_redirect");
  const std::string code = fmt::format(R"(,"code":"{}")", wechat.sign_in("ann"));
  const Json bridge = begin_paying({ids[2]}, in_wechat, code).data();
  EXPECT_EQ(begin_paying({ids[2]}, in_wechat, code).data().at("signInUrl"), sign_in);
  EXPECT_EQ(wechat.order_of(wechat.pay(bridge)).at("payer").at("openid"), "ann");
  for (const std::string& id : ids) EXPECT_EQ(view(ann, id).at("paidWith"), "wechat");
}

TEST_F(WechatPay, OnlyWhatItHasSignedForThisSiteIsBelievedAndALostNoticeIsMadeUpFor) {
  const auto ids = orders_of(new_voucher(), 2);
  const Json way = begin_paying({ids[0]}, on_a_desktop).data();
  begin_paying({ids[1]}, on_a_desktop).data();
  EXPECT_EQ(ask(ann, ids[1], "cancel").code(), "ok");
  EXPECT_TRUE(eventually([&] { return wechat.trade(ids[1]).status == "CLOSED"; }));

  wechat.set(Imitation::Fault::busy);
  const std::string number = wechat.pay(way);
  const Call stale = wechat.notice(number);
  pass(6min);
  Call altered = wechat.notice(number);
  altered.body += " ";
  Call probe = wechat.notice(number);
  probe.headers.insert(probe.headers.find("Signature: ") + 11, "WECHATPAY/SIGNTEST/");
  const Call for_another = wechat.notice(number, {{"mchid", "1900000002"}});
  const Call for_less = wechat.notice(number, {{"amount", parse_json(R"({"total":1})")}});
  wechat.set(Imitation::Fault::signs_with_our_key);
  for (const Call& notice :
       {stale, altered, probe, for_another, for_less, wechat.notice(number), Call{"POST", stale.target}})
    EXPECT_EQ(client.call(notice).status, 400U) << notice.headers;
  const int asked = wechat.calls_of("/v3/pay/transactions/out-trade-no/" + number);
  ASSERT_TRUE(
      in_time([&] { return wechat.calls_of("/v3/pay/transactions/out-trade-no/" + number) > asked; }));
  EXPECT_EQ(status_of(ids[0], ann.token), "unpaid");

  wechat.set(Imitation::Fault::none);
  EXPECT_TRUE(in_time_becomes(ids[0], "paid"));
  for (const Reply& reply : client.at_once(std::vector(4, wechat.notice(number))))
    EXPECT_EQ(reply.status, 200U);
  EXPECT_EQ(count("transfer"), 0);
}

TEST_F(WechatPay, ABuyerWhoPaysTwiceGetsOneBackUnasked) {
  const auto ids = orders_of(new_voucher(), 2);
  const auto alipays_address = [&](const std::string& id, const char* browser) {
    return std::string(begin_paying({id}, browser, R"(,"method":"alipay")").data().at("url").as_string());
  };
  // The first attempt is paid before Linli can close it.
  const Json first_attempt = begin_paying({ids[0]}, on_a_desktop).data();
  wechat.set(Imitation::Fault::busy);
  const std::string unnoticed = wechat.pay(first_attempt);
  alipay.send_notices_to(listener.port());
  const std::string kept = alipay.pay(alipays_address(ids[0], on_a_phone));
  wechat.set(Imitation::Fault::none);

  const std::string on_phone = alipays_address(ids[1], on_a_phone);
  const std::string on_desktop = alipays_address(ids[1], on_a_desktop);
  alipay.pay(on_desktop);
  const std::string second = alipay.pay(on_phone);

  ASSERT_TRUE(in_time([&] { return count("transfer WHERE purpose = 'surplus' AND state = 'done'") == 2; }));
  EXPECT_EQ(wechat.trade(unnoticed).refunded().fen, 800);
  EXPECT_EQ(alipay.trade(second).refunded().fen, 800);
  EXPECT_EQ(alipay.trade(kept).refunded().fen, 0);
  for (const std::string& id : ids) EXPECT_EQ(status_of(id, ann.token), "paid");
  EXPECT_THAT(told(ann), testing::Contains("double_payment").Times(2));
}

TEST_F(WechatPay, OnePaymentIsRefundedOrderByOrderWhateverBecomesOfEachRefund) {
  const auto ids = orders_of(new_voucher(), 3);
  const std::string number = pay_by_scanning(ids);

  wechat.set(Imitation::Fault::loses_one_refund);
  for (const std::string& id : {ids[0], ids[1]}) EXPECT_EQ(ask(ann, id, "refund").code(), "ok");
  EXPECT_EQ(wechat.hasty_refunds(), 0);
  // A refund that is closed has moved no money, and is made again under another number.
  wechat.end_next_refund_as("CLOSED");
  for (const std::string& id : {ids[0], ids[1]}) EXPECT_TRUE(in_time_becomes(id, "refunded"));
  EXPECT_EQ(wechat.trade(number).refunds.size(), 3U);
  EXPECT_EQ(wechat.trade(number).refunded().fen, 1600);
  EXPECT_EQ(client.call(wechat.refund_notice(number)).status, 200U);
  EXPECT_EQ(status_of(ids[2], ann.token), "paid");

  wechat.refuse_refunds("USER_ACCOUNT_ABNORMAL");
  ask(ann, ids[2], "refund");
  Json problem;
  ASSERT_TRUE(in_time([&] { return !(problem = problem_of("refund_refused")).is_null(); }));
  EXPECT_TRUE(problem.at("cause").as_string().starts_with("USER_ACCOUNT_ABNORMAL"));
  EXPECT_EQ(status_of(ids[2], ann.token), "refunding");
}

TEST_F(WechatPay, ARefundInItsConsoleEndsTheVoucherByItsNoticeOrByTheBill) {
  site.clock.set(Zone().parse("2031-05-01T02:00:00").value());
  const auto ids = orders_of(new_voucher(), 3);
  for (const std::string& id : ids) pay_by_scanning({id});
  wechat.refund_in_console(ids[0], {800});
  wechat.refund_in_console(ids[1], {800});
  EXPECT_EQ(client.call(wechat.refund_notice(ids[0])).status, 200U);
  EXPECT_EQ(status_of(ids[0], ann.token), "refunded");

  const std::string check = "/admin/bills/wechat/2031-05-01/check";
  pass(15h);
  EXPECT_EQ(client.post(check, boss).code(), "bill_not_ready");
  pass(10h);
  const Json bill = client.post(check, boss).data();
  EXPECT_EQ(bill.at("payments").at("amount"), 2400);
  EXPECT_EQ(bill.at("refunds").at("amount"), 1600);
  EXPECT_EQ(bill.at("fees"), 5);
  EXPECT_EQ(status_of(ids[1], ann.token), "refunded");
  EXPECT_EQ(status_of(ids[2], ann.token), "paid");
  EXPECT_EQ(client.post("/admin/bills/wechat/2031-04-30/check", boss).data().at("payments").at("count"), 0);
}

}  // namespace
}  // namespace linli::test
