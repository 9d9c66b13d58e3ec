#include "trade/wechat_pay/transfers.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "trade/provider_formats/fields.hpp"
#include "trade/wechat_pay/trades.hpp"

namespace linli::wechat_pay {
namespace {

using boost::json::object;
using payments::Outcome;
using payments::Payment;
using payments::Transfer;

constexpr std::string_view refunds_path = "/v3/refund/domestic/refunds";
constexpr std::string_view shares_path = "/v3/profitsharing/orders";

// A top-up, or the end of a limit, lets the same request succeed.
Outcome outcome_of_refusal(const Answer& answer) {
  const std::string code = answer["code"];
  const bool may_pass =
      code == "NOT_ENOUGH" || code == "RULE_LIMIT" || code == "FREQUENCY_LIMITED" || code == "SYSTEM_ERROR";
  return {.state = may_pass ? Outcome::State::put_off : Outcome::State::refused, .cause = answer.cause()};
}

// The three kinds of transfer use nearly the same words.
Outcome outcome_named(const std::string& status, const std::string& reason = "") {
  if (status == "SUCCESS") return {};
  const std::string cause = reason.empty() ? status : status + " " + reason;
  if (status == "CLOSED" || status == "FAILED") return {.state = Outcome::State::void_number, .cause = cause};
  // The buyer's bank would not take it, and someone must see to it in WeChat Pay's console.
  if (status == "ABNORMAL") return {.state = Outcome::State::refused, .cause = cause};
  return {.state = Outcome::State::under_way, .cause = cause};
}

}  // namespace

std::optional<Answer> Transfers::find_earlier(const Transfer& transfer, std::string_view path,
                                              const fetch::Fields& query) const {
  if (!transfer.is_repeat) return std::nullopt;
  Answer answer = client_.get(fmt::format("{}/{}", path, transfer.number), query);
  if (answer.is_success()) return answer;
  if (answer.status == 404) return std::nullopt;
  throw Unavailable(fmt::format("WeChat Pay answered {} for {}", answer.cause(), transfer.number));
}

Outcome Transfers::refund(const Payment& payment, const Transfer& refund) const {
  object request{
      {"out_trade_no", payment.number},
      {"out_refund_no", refund.number},
      {"notify_url", notice_url(account_)},
      {"amount", object{{"refund", refund.amount.fen}, {"total", payment.amount.fen}, {"currency", "CNY"}}}};
  fetch::Fields query;
  if (payment.sub_merchant) {
    request["sub_mchid"] = *payment.sub_merchant;
    query.emplace_back("sub_mchid", *payment.sub_merchant);
  }
  const auto earlier = find_earlier(refund, refunds_path, query);
  const Answer answer = earlier ? *earlier : client_.post(refunds_path, request);
  return answer.is_success() ? outcome_named(answer["status"]) : outcome_of_refusal(answer);
}

Outcome Transfers::share(const Payment& payment, const Transfer& share) const {
  if (!account_.partner) return {.state = Outcome::State::refused, .cause = "--wechat-mode ≠ partner"};
  const std::string& sub_merchant = payment.sub_merchant.value();
  const std::string trade_no = payment.trade_no.value_or("");
  if (const auto earlier =
          find_earlier(share, shares_path, {{"sub_mchid", sub_merchant}, {"transaction_id", trade_no}}))
    return outcome_of_share(*earlier, share.amount);

  object request{{"sub_mchid", sub_merchant}, {"transaction_id", trade_no}, {"out_order_no", share.number}};
  if (share.amount == Money{0}) {
    request["description"] = "解冻全部资金";
    return outcome_of_share(client_.post(fmt::format("{}/unfreeze", shares_path), request), share.amount);
  }
  // Its refusal may only mean that the site is a receiver already.
  const Answer added = add_site_as_receiver(sub_merchant);
  request["appid"] = account_.service.app_id;
  request["unfreeze_unsplit"] = true;
  request["receivers"].emplace_array().emplace_back(object{{"type", "MERCHANT_ID"},
                                                           {"account", account_.merchant_id},
                                                           {"amount", share.amount.fen},
                                                           {"description", "平台佣金"}});
  Outcome outcome = outcome_of_share(client_.post(shares_path, request), share.amount);
  if (outcome.state == Outcome::State::refused && !added.is_success()) outcome.cause += "; " + added.cause();
  return outcome;
}

Answer Transfers::add_site_as_receiver(const std::string& sub_merchant) const {
  const PlatformKey platform = client_.key_to_encrypt_with();
  return client_.post("/v3/profitsharing/receivers/add",
                      {{"sub_mchid", sub_merchant},
                       {"appid", account_.service.app_id},
                       {"type", "MERCHANT_ID"},
                       {"account", account_.merchant_id},
                       {"name", platform.key.encrypt(account_.partner.value().legal_name)},
                       {"relation_type", "SERVICE_PROVIDER"}},
                      platform.serial);
}

// FINISHED says only that WeChat Pay is through with it. The merchant is listed as a receiver too, of the
// rest.
Outcome Transfers::outcome_of_share(const Answer& answer, Money amount) const {
  using provider_formats::text_in;
  if (!answer.is_success()) {
    Outcome outcome = outcome_of_refusal(answer);
    // Here it is the frozen money that is short, and that never grows.
    if (answer["code"] == "NOT_ENOUGH") outcome.state = Outcome::State::refused;
    return outcome;
  }
  if (amount == Money{0} && answer["state"] == "FINISHED") return {};
  for (const json::Node receiver :
       answer.document.root().member("receivers").elements().value_or(std::vector<json::Node>())) {
    if (text_in(receiver, "account") == account_.merchant_id)
      return outcome_named(text_in(receiver, "result"), text_in(receiver, "fail_reason"));
  }
  return {.state = Outcome::State::under_way, .cause = answer["state"]};
}

// One that is under way is asked about by sending it again.
Outcome Transfers::return_share(const Payment& payment, std::string_view share_number,
                                const Transfer& back) const {
  const Answer answer =
      client_.post("/v3/profitsharing/return-orders", {{"sub_mchid", payment.sub_merchant.value()},
                                                       {"out_order_no", share_number},
                                                       {"out_return_no", back.number},
                                                       {"return_mchid", account_.merchant_id},
                                                       {"amount", back.amount.fen},
                                                       {"description", "订单退款，退回佣金"}});
  return answer.is_success() ? outcome_named(answer["result"], answer["fail_reason"])
                             : outcome_of_refusal(answer);
}

}  // namespace linli::wechat_pay
