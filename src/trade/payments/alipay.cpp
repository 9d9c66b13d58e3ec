#include "trade/payments/alipay.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/zone.hpp"
#include "platform/fetch/fetch.hpp"

namespace linli::payments {
namespace {

using boost::json::object;
using fetch::Fields;

// Alipay's times are in GMT+8, wherever the site is.
std::string alipay_time(Time time) {
  return Zone().format_precisely(time + std::chrono::hours{8}).substr(0, 19);
}

std::string signed_part_of(Fields fields) {
  std::ranges::sort(fields);
  std::string text;
  for (const auto& [name, value] : fields)
    text.append(text.empty() ? "" : "&").append(name).append("=").append(value);
  return text;
}

std::string_view field_in(const Fields& fields, std::string_view name) {
  const auto found = std::ranges::find(fields, name, &Fields::value_type::first);
  return found == fields.end() ? std::string_view() : found->second;
}

std::string_view text_in(const object& reply, std::string_view name) {
  const auto* found = reply.if_contains(name);
  return found != nullptr && found->is_string() ? std::string_view(found->get_string()) : std::string_view();
}

bool means_paid(std::string_view trade_status) {
  return trade_status == "TRADE_SUCCESS" || trade_status == "TRADE_FINISHED";
}

struct Member {
  std::string_view text;  // As it was sent, which is what a signature covers.
  boost::json::value value;
};

Member member_of(std::string_view body, std::string_view name) {
  const std::size_t colon = body.find(':', body.find(fmt::format("\"{}\"", name)));
  if (colon == std::string_view::npos) return {};
  const std::string_view rest = body.substr(colon + 1);
  boost::json::stream_parser parser;
  boost::json::error_code error;
  const std::size_t length = parser.write_some(rest, error);
  if (error || !parser.done()) return {};
  return {trim(rest.substr(0, length)), parser.release()};
}

class Alipay : public Provider {
 public:
  Alipay(AlipayAccount account, const Clock& clock) : account_(std::move(account)), clock_(clock) {}

  std::string_view name() const override { return "alipay"; }

  std::optional<std::string> start(const Payment& payment, std::string_view subject) const override {
    const std::string order_page = fmt::format("{}/app/orders/{}", account_.site_url, payment.order_id.value);
    std::string plain(first_characters(subject, 64));
    std::ranges::replace_if(
        plain, [](char c) { return c == '/' || c == '=' || c == '&'; }, ' ');  // Alipay refuses these.
    return account_.gateway + "?" +
           signed_form("alipay.trade.wap.pay",
                       {{"out_trade_no", trade_number(payment)},
                        {"total_amount", format_yuan(payment.amount)},
                        {"subject", plain},
                        {"product_code", "QUICK_WAP_WAY"},
                        {"seller_id", account_.seller_id},
                        {"time_expire", alipay_time(payment.deadline)},
                        {"quit_url", order_page}},
                       {{"return_url", order_page}, {"notify_url", account_.site_url + "/payment/notice"}});
  }

  Trade query(const Payment& payment) const override {
    const object reply = call("alipay.trade.query", payment, {});
    if (text_in(reply, "sub_code") == "ACQ.TRADE_NOT_EXIST") return Trade::absent;
    require_handled(reply, payment);
    const std::string_view status = text_in(reply, "trade_status");
    if (!means_paid(status)) return status == "TRADE_CLOSED" ? Trade::closed : Trade::waiting;
    if (parse_yuan(text_in(reply, "total_amount")) != payment.amount) {
      throw Unavailable(fmt::format("Alipay has another amount for order {}", payment.order_id.value));
    }
    return Trade::paid;
  }

  // Its answer does not matter: the next query tells how the trade ended.
  void close(const Payment& payment) const override { call("alipay.trade.close", payment, {}); }

  bool refund(const Payment& payment) const override {
    // One name for the one refund makes a repeat harmless.
    const object request{{"out_request_no", "refund_" + trade_number(payment)}};
    object with_amount = request;
    with_amount["refund_amount"] = format_yuan(payment.refund.value_or(payment.amount));
    const object reply = call("alipay.trade.refund", payment, std::move(with_amount));
    require_handled(reply, payment);
    return text_in(reply, "fund_change") == "Y" ||
           text_in(call("alipay.trade.fastpay.refund.query", payment, request), "refund_status") ==
               "REFUND_SUCCESS";
  }

  std::optional<Notice> read_notice(std::string_view body) const override {
    Fields fields = fetch::decode(body);
    const std::string signature(field_in(fields, "sign"));
    std::erase_if(fields,
                  [](const auto& field) { return field.first == "sign" || field.first == "sign_type"; });
    if (!account_.alipay_key.verify(signed_part_of(fields), signature)) return std::nullopt;
    if (field_in(fields, "app_id") != account_.app_id ||
        field_in(fields, "seller_id") != account_.seller_id) {
      return std::nullopt;
    }
    const auto order = parse_integer(field_in(fields, "out_trade_no"));
    const auto amount = parse_yuan(field_in(fields, "total_amount"));
    if (!order || !amount) return std::nullopt;
    return Notice{{*order}, *amount, means_paid(field_in(fields, "trade_status"))};
  }

 private:
  static std::string trade_number(const Payment& payment) { return std::to_string(payment.order_id.value); }

  // Any other code, 20000 included, leaves the outcome unknown.
  static void require_handled(const object& reply, const Payment& payment) {
    if (text_in(reply, "code") == "10000" && text_in(reply, "out_trade_no") == trade_number(payment)) return;
    throw Unavailable(fmt::format("Alipay answered {} {} for order {}", text_in(reply, "code"),
                                  text_in(reply, "sub_code"), payment.order_id.value));
  }

  std::string signed_form(std::string method, const object& content, Fields fields = {}) const {
    fields.insert(fields.end(), {{"app_id", account_.app_id},
                                 {"method", std::move(method)},
                                 {"format", "JSON"},
                                 {"charset", "utf-8"},
                                 {"sign_type", "RSA2"},
                                 {"version", "1.0"},
                                 {"timestamp", alipay_time(clock_.now())},
                                 {"biz_content", boost::json::serialize(content)}});
    fields.emplace_back("sign", account_.app_key.sign(signed_part_of(fields)));
    return fetch::encode(fields);
  }

  object call(std::string method, const Payment& payment, object content) const {
    content["out_trade_no"] = trade_number(payment);
    const std::string body =
        fetch::send({.method = "POST", .url = account_.gateway + "?" + signed_form(method, content)}).body;
    std::ranges::replace(method, '.', '_');
    Member reply = member_of(body, method + "_response");
    if (!reply.value.is_object()) reply = member_of(body, "error_response");
    if (!reply.value.is_object()) throw Unavailable("Alipay's gateway did not answer in its format");
    const Member signature = member_of(body, "sign");
    if (!signature.value.is_string() ||
        !account_.alipay_key.verify(reply.text, signature.value.get_string())) {
      throw Unavailable(fmt::format("Alipay's reply ({}) is not signed with alipay_public_key",
                                    text_in(reply.value.get_object(), "sub_code")));
    }
    return std::move(reply.value.get_object());
  }

  const AlipayAccount account_;
  const Clock& clock_;
};

}  // namespace

std::unique_ptr<Provider> make_alipay(AlipayAccount account, const Clock& clock) {
  return std::make_unique<Alipay>(std::move(account), clock);
}

}  // namespace linli::payments
