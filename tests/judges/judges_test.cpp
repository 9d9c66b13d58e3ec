// The imitations were written beside the providers, and could share a misreading with them. These SDKs
// cannot.

#include <gmock/gmock.h>

#include <boost/json/serialize.hpp>

#include "app/payment_setup.hpp"
#include "platform/fetch/fetch.hpp"
#include "rig/alipay_gateway.hpp"
#include "rig/daemon.hpp"
#include "rig/wechat_gateway.hpp"

namespace linli::test {
namespace {

class Judges : public testing::Test {
 protected:
  Judges() { clock.set(Time(day)); }

  Json verdict_of(const char* judge, const boost::json::object& given) const {
    const std::filesystem::path judges = build_folder() / "../../tests/judges";
    if (!std::filesystem::exists(judges / "node_modules"))
      throw std::runtime_error("the SDKs are missing; run scripts/install-judges");
    return parse_json(output_of({"node", "--no-warnings", judges / judge,
                                 save_as(folder.path() / "given.json", boost::json::serialize(given))}));
  }

  std::unique_ptr<payments::Provider> provider_for(const app::Settings& settings) const {
    return std::move(app::set_up_payments(settings, clock).providers.at(0));
  }

  const Day day = parse_day("2031-05-01").value();
  Clock clock;
  const TemporaryFolder folder;
  payments::Payment payment{
      .number = "100001_2", .amount = {2400}, .deadline = Time(day) + std::chrono::minutes{15}};
  const payments::Invitation invitation{
      .subject = "双人餐 50% + 饮料🍜", .return_path = "/app/orders/1", .payer = "openid"};
};

TEST_F(Judges, WechatsSdkAgreesOnSignaturesEncryptionAndTheBill) {
  WechatGateway wechat;
  wechat.follow(clock);
  const app::Settings settings = wechat.added_to({}, WechatGateway::Mode::partner);
  const auto provider = provider_for(settings);
  payment.scene = payments::Scene::wechat;
  payment.sub_merchant = "1900000109";
  const auto call = provider->start(payment, invitation).value().bridge.value();
  const boost::json::object bridge{{"appId", call.app_id},       {"timeStamp", call.time_stamp},
                                   {"nonceStr", call.nonce_str}, {"package", call.package},
                                   {"signType", call.sign_type}, {"paySign", call.pay_sign}};
  wechat.pay(boost::json::object{{"bridge", bridge}});
  payment.trade_no = provider->query(payment).trade_no;
  provider->refund(payment, {.number = "refund_1", .amount = {801}});
  provider->share(payment, {.number = "share_1", .amount = {80}});

  boost::json::array requests;
  for (const auto& [method, target, authorization, body] : wechat.requests())
    requests.emplace_back(boost::json::object{
        {"method", method}, {"target", target}, {"authorization", authorization}, {"body", body}});
  const Json transaction =
      parse_json(R"({"sp_mchid":"1900000001","sub_mchid":"7","out_trade_no":"100002","trade_state":"SUCCESS",
      "transaction_id":"4217","success_time":"2031-05-01T08:00:00+08:00","amount":{"total":100,"payer_total":90}})");
  const Json verdict = verdict_of("wechat.js", {{"siteKey", KeyPair::of_site().public_key()},
                                                {"platformKey", KeyPair::of_provider().private_key()},
                                                {"apiKey", settings.wechat_api_key},
                                                {"keyId", settings.wechat_public_key_id},
                                                {"now", epoch_ms(clock.now()) / 1000},
                                                {"requests", requests},
                                                {"bridge", bridge},
                                                {"transaction", transaction},
                                                {"bill", wechat.bill(day)}});
  EXPECT_EQ(requests.size(), 5U);
  EXPECT_EQ(verdict.at("wellSigned"), 5);
  EXPECT_EQ(verdict.at("isBridgeWellSigned"), true);
  EXPECT_EQ(verdict.at("receiverName"), WechatGateway::partner_name);

  const auto notice =
      provider
          ->read_notice({.body = std::string(verdict.at("notice").at("body").as_string()),
                         .all_headers = std::string(verdict.at("notice").at("headers").as_string())})
          .value();
  EXPECT_EQ(notice.number, "100002");
  EXPECT_EQ(notice.sub_merchant, "7");
  EXPECT_EQ(notice.trade.value().amount.fen, 100);
  EXPECT_EQ(notice.trade.value().paid_at, Time(day));

  std::size_t lines = 0;
  EXPECT_TRUE(provider->read_bill(wechat.bill(day), [&](const payments::BillLine& line) {
    const Json& row = verdict.at("bill").at(lines++);
    EXPECT_EQ(row.at("商户订单号").as_string(), line.number);
    EXPECT_EQ(row.at("微信订单号").as_string(), line.trade_no);
    EXPECT_EQ(row.at("商户退款单号").as_string(), line.refund_number.value_or("0"));
    EXPECT_EQ(row.at(line.refund_number ? "申请退款金额" : "订单金额").as_string(), format_yuan(line.amount));
    EXPECT_EQ(row.at("手续费").as_string(), format_yuan({line.fee_millifen / 1000}) + "000");
  }));
  EXPECT_EQ(lines, 2U);
}

TEST_F(Judges, AlipaysSdkSignsAsLinliDoesAndBelievesTheSameNotices) {
  for (const auto keys : {AlipayGateway::Keys::plain, AlipayGateway::Keys::certificates}) {
    AlipayGateway alipay;
    const app::Settings settings = alipay.added_to({}, keys);
    const auto provider = provider_for(settings);
    std::vector<std::string> addresses;
    for (const auto scene : {payments::Scene::mobile, payments::Scene::desktop}) {
      payment.scene = scene;
      addresses.push_back(provider->start(payment, invitation).value().url.value());
    }
    const std::string notice = alipay.notice(alipay.pay(addresses[0]));
    const std::string altered = std::string(notice).replace(notice.find("24.00"), 5, "42.00");
    const boost::json::object config{{"appId", settings.alipay_app_id},
                                     {"privateKey", KeyPair::of_site().private_key()},
                                     {"alipayPublicKey", KeyPair::of_provider().public_key()},
                                     {"appCertPath", settings.alipay_app_certificate},
                                     {"alipayPublicCertPath", settings.alipay_certificate},
                                     {"alipayRootCertPath", settings.alipay_root_certificate}};
    const Json verdict =
        verdict_of("alipay.js", {{"config", config},
                                 {"addresses", boost::json::array(addresses.begin(), addresses.end())},
                                 {"notices", boost::json::array{notice, altered}},
                                 {"reply", fetch::send({.url = addresses[0]}).body}});

    for (std::size_t i = 0; i < addresses.size(); ++i) {
      boost::json::object sent;
      for (const auto& [name, value] : fetch::decode(addresses[i].substr(addresses[i].find('?') + 1)))
        sent[name] = value;
      EXPECT_EQ(verdict.at("requests").at(i), sent);
      EXPECT_EQ(sent.contains("alipay_root_cert_sn"), keys == AlipayGateway::Keys::certificates);
    }
    EXPECT_EQ(verdict.at("notices"), parse_json("[true,false]"));
    EXPECT_TRUE(provider->read_notice({.body = notice}));
    EXPECT_FALSE(provider->read_notice({.body = altered}));
  }
}

}  // namespace
}  // namespace linli::test
