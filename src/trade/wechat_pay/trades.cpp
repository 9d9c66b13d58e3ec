#include "trade/wechat_pay/trades.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/log.hpp"
#include "core/random.hpp"
#include "trade/provider_formats/fields.hpp"

namespace linli::wechat_pay {
namespace {

using boost::json::object;
using payments::Payment;
using payments::Scene;
using payments::Trade;
using provider_formats::text_in;

struct Product {
  std::string_view path;
  std::string_view result;  // The member of the answer.
};

Product product_for(Scene scene) {
  if (scene == Scene::wechat) return {"jsapi", "prepay_id"};
  return scene == Scene::desktop ? Product{"native", "code_url"} : Product{"h5", "h5_url"};
}

std::string path_for(const Payment& payment, std::string_view rest) {
  return fmt::format("/v3/pay/{}transactions/{}", payment.sub_merchant ? "partner/" : "", rest);
}

object as_object(const fetch::Fields& fields) {
  object members;
  for (const auto& [name, value] : fields) members[name] = value;
  return members;
}

// Of a transaction or a refund. The total is before WeChat's own coupons, which it makes up for.
std::optional<Trade> paid_trade(json::Node subject) {
  const auto total = subject.member("amount").member("total").integer();
  if (!total) return std::nullopt;
  return Trade{
      .state = Trade::State::paid, .amount = {*total}, .trade_no = text_in(subject, "transaction_id")};
}

std::optional<Trade> trade_in(json::Node transaction) {
  const std::string state = text_in(transaction, "trade_state");
  if (state == "CLOSED" || state == "REVOKED") return Trade{.state = Trade::State::closed};
  // REFUND does not say how much has gone back.
  if (state != "SUCCESS" && state != "REFUND") return Trade{.state = Trade::State::waiting};
  auto trade = paid_trade(transaction);
  if (trade) trade->paid_at = Zone().parse(text_in(transaction, "success_time"));
  return trade;
}

std::optional<Trade> trade_after(json::Node refund) {
  auto trade = text_in(refund, "refund_status") == "SUCCESS" ? paid_trade(refund) : std::nullopt;
  if (trade) trade->refunded = {refund.member("amount").member("refund").integer().value_or(0)};
  return trade;
}

}  // namespace

fetch::Fields Trades::merchants_of(const Payment& payment) const {
  if (!payment.sub_merchant) return {{"mchid", account_.merchant_id}};
  return {{"sp_mchid", account_.merchant_id}, {"sub_mchid", *payment.sub_merchant}};
}

object Trades::order_for(const Payment& payment, const payments::Invitation& invitation) const {
  const std::string prefix = payment.sub_merchant ? "sp_" : "";
  object order = as_object(merchants_of(payment));
  order[prefix + "appid"] = account_.service.app_id;
  order["description"] = provider_formats::plain_subject(invitation.subject);
  order["out_trade_no"] = payment.number;
  order["time_expire"] = provider_formats::format_in_beijing(payment.deadline).replace(10, 1, "T") + "+08:00";
  order["notify_url"] = notice_url(account_);
  order["amount"] = object{{"total", payment.amount.fen}, {"currency", "CNY"}};
  if (payment.sub_merchant) order["settle_info"] = object{{"profit_sharing", true}};
  if (payment.scene == Scene::wechat) order["payer"] = object{{prefix + "openid", invitation.payer}};
  if (payment.scene == Scene::mobile)
    order["scene_info"] = object{{"payer_client_ip", invitation.payer}, {"h5_info", object{{"type", "Wap"}}}};
  return order;
}

Result<payments::WayToPay> Trades::start(const Payment& payment,
                                         const payments::Invitation& invitation) const {
  const Product product = product_for(payment.scene);
  const Answer answer = client_.post(path_for(payment, product.path), order_for(payment, invitation));
  if (!answer.is_success()) {
    log::warn("WeChat Pay refused the payment {}: {}", payment.number, answer.cause());
    return refuse("payment_refused", fmt::format("微信支付未受理（{}）", answer.cause()),
                  fmt::format("WeChat Pay would not take the payment ({})", answer.cause()));
  }
  const std::string result = answer[product.result];
  if (result.empty()) throw Unavailable(fmt::format("WeChat Pay gave no {}", product.result));
  if (payment.scene == Scene::wechat) return payments::WayToPay{.bridge = bridge_call(result)};
  if (payment.scene == Scene::desktop) return payments::WayToPay{.qr_code = result};
  return payments::WayToPay{
      .url = result + "&" +
             fetch::encode({{"redirect_url", account_.service.site_url + invitation.return_path}})};
}

payments::BridgeCall Trades::bridge_call(std::string_view prepay_id) const {
  payments::BridgeCall call{.app_id = account_.service.app_id,
                            .time_stamp = client_.timestamp(),
                            .nonce_str = random_token(),
                            .package = fmt::format("prepay_id={}", prepay_id),
                            .sign_type = "RSA"};
  call.pay_sign = client_.sign({call.app_id, call.time_stamp, call.nonce_str, call.package});
  return call;
}

Trade Trades::query(const Payment& payment) const {
  const Answer answer =
      client_.get(path_for(payment, "out-trade-no/" + payment.number), merchants_of(payment));
  if (answer["code"] == "ORDER_NOT_EXIST" || answer["code"] == "ORDERNOTEXIST") return {};
  const auto trade = trade_in(answer.document.root());
  if (!answer.is_success() || answer["out_trade_no"] != payment.number || !trade)
    throw Unavailable(
        fmt::format("WeChat Pay answered {} {} for {}", answer.status, answer.cause(), payment.number));
  return *trade;
}

void Trades::close(const Payment& payment) const {
  client_.post(path_for(payment, "out-trade-no/" + payment.number + "/close"),
               as_object(merchants_of(payment)));
}

std::optional<payments::Notice> Trades::read_notice(const Message& message) const {
  if (!client_.is_genuine(message)) return std::nullopt;
  const json::Document envelope = provider_formats::parse_json(message.body);
  const auto plain = client_.decrypt(envelope.root().member("resource"));
  if (!plain) {
    log::error("a notice that WeChat Pay has signed cannot be opened; check wechat_api_key");
    return std::nullopt;
  }
  const json::Document content = provider_formats::parse_json(*plain);
  const json::Node subject = content.root();
  const std::string sub_merchant = text_in(subject, "sub_mchid");
  if (text_in(subject, sub_merchant.empty() ? "mchid" : "sp_mchid") != account_.merchant_id)
    return std::nullopt;

  const bool is_refund = text_in(envelope.root(), "event_type").starts_with("REFUND.");
  return payments::Notice{.number = text_in(subject, "out_trade_no"),
                          .sub_merchant = sub_merchant.empty() ? std::nullopt : std::optional(sub_merchant),
                          .trade = is_refund ? trade_after(subject) : trade_in(subject)};
}

}  // namespace linli::wechat_pay
