#include "trade/alipay/alipay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/errors.hpp"
#include "platform/http/message.hpp"
#include "trade/alipay/bill.hpp"
#include "trade/alipay/client.hpp"
#include "trade/provider_formats/bill_file.hpp"
#include "trade/provider_formats/fields.hpp"

namespace linli::alipay {
namespace {

using boost::json::object;
using payments::Outcome;
using payments::Payment;
using payments::Trade;

// A refund that is refused with any other code is tried again.
constexpr auto final_refusals = std::to_array<std::string_view>(
    {"ACQ.TRADE_HAS_FINISHED", "ACQ.TRADE_HAS_CLOSE", "ACQ.TRADE_NOT_EXIST", "ACQ.TRADE_STATUS_ERROR",
     "ACQ.TRADE_NOT_ALLOW_REFUND", "ACQ.BUYER_NOT_EXIST", "ACQ.BUYER_ERROR", "ACQ.BUYER_ENABLE_STATUS_FORBID",
     "ACQ.REFUND_AMT_NOT_EQUAL_TOTAL", "ACQ.REASON_TRADE_REFUND_FEE_ERR", "ACQ.NOT_ALLOW_PARTIAL_REFUND",
     "ACQ.DISCORDANT_REPEAT_REQUEST"});

// What a notice and the answer to a query both say.
struct Report {
  std::string status;
  std::string total;
  std::string trade_no;
  std::string paid_at;
  std::string refunded = {};
};

std::optional<Trade> trade_in(const Report& report) {
  // A trade is closed when its time is up, and also when all of its money has gone back.
  const bool is_closed = report.status == "TRADE_CLOSED";
  const Money refunded = parse_yuan(report.refunded).value_or(Money{0});
  if (is_closed && report.paid_at.empty() && refunded == Money{0})
    return Trade{.state = Trade::State::closed};
  if (!is_closed && report.status != "TRADE_SUCCESS" && report.status != "TRADE_FINISHED")
    return Trade{.state = Trade::State::waiting};
  const auto amount = parse_yuan(report.total);
  if (!amount) return std::nullopt;
  return Trade{.state = Trade::State::paid,
               .amount = *amount,
               .trade_no = report.trade_no,
               .paid_at = provider_formats::parse_in_beijing(report.paid_at),
               .refunded = is_closed ? *amount : refunded};
}

[[noreturn]] void outcome_unknown(const Answer& answer, std::string_view subject) {
  throw Unavailable(fmt::format("Alipay answered {} for {}", answer.cause(), subject));
}

bool is_about(const Answer& answer, const Payment& payment) {
  return answer.is_handled() && answer["out_trade_no"] == payment.number;
}

class Alipay : public payments::Provider {
 public:
  Alipay(Account account, const Clock& clock) : account_(std::move(account)), client_(account_, clock) {}

  payments::Traits traits() const override {
    return {.name = "alipay", .works_in_wechat = false, .pause_between_refunds = std::chrono::seconds{3}};
  }

  // Alipay hears of the trade only when the buyer opens the address.
  Result<payments::WayToPay> start(const Payment& payment,
                                   const payments::Invitation& invitation) const override {
    const bool is_desktop = payment.scene == payments::Scene::desktop;
    const std::string return_url = account_.site_url + invitation.return_path;
    object content{{"out_trade_no", payment.number},
                   {"total_amount", format_yuan(payment.amount)},
                   {"subject", provider_formats::plain_subject(invitation.subject)},
                   {"product_code", is_desktop ? "FAST_INSTANT_TRADE_PAY" : "QUICK_WAP_WAY"},
                   {"seller_id", account_.seller_id},
                   {"time_expire", provider_formats::format_in_beijing(payment.deadline)}};
    if (!is_desktop) content["quit_url"] = return_url;
    return payments::WayToPay{
        .url = client_.signed_url(
            is_desktop ? "alipay.trade.page.pay" : "alipay.trade.wap.pay", content,
            {{"return_url", return_url}, {"notify_url", account_.site_url + "/payment/notice"}})};
  }

  Trade query(const Payment& payment) const override {
    const Answer answer = client_.call("alipay.trade.query", {{"out_trade_no", payment.number}});
    if (answer["sub_code"] == "ACQ.TRADE_NOT_EXIST") return {};
    const auto trade = trade_in({.status = answer["trade_status"],
                                 .total = answer["total_amount"],
                                 .trade_no = answer["trade_no"],
                                 .paid_at = answer["send_pay_date"]});
    if (!is_about(answer, payment) || !trade) outcome_unknown(answer, payment.number);
    return *trade;
  }

  void close(const Payment& payment) const override {
    client_.call("alipay.trade.close", {{"out_trade_no", payment.number}});
  }

  Outcome refund(const Payment& payment, const payments::Transfer& refund) const override {
    if (refund.is_repeat && has_refunded(payment, refund)) return {};
    const Answer answer =
        client_.call("alipay.trade.refund", {{"out_trade_no", payment.number},
                                             {"out_request_no", refund.number},
                                             {"refund_amount", format_yuan(refund.amount)}});
    if (is_about(answer, payment)) {
      // Without a change of funds it may have been made earlier, which the next try's query tells.
      return answer["fund_change"] == "Y"
                 ? Outcome{}
                 : Outcome{.state = Outcome::State::put_off, .cause = "fund_change=N"};
    }
    if (answer["code"] != "40004" || answer["sub_code"] == "ACQ.SYSTEM_ERROR")
      outcome_unknown(answer, refund.number);
    const bool is_final = std::ranges::count(final_refusals, answer["sub_code"]) > 0;
    return {.state = is_final ? Outcome::State::refused : Outcome::State::put_off, .cause = answer.cause()};
  }

  std::optional<payments::Notice> read_notice(const http::Request& request) const override {
    const auto fields = client_.open_notice(request.body);
    if (!fields) return std::nullopt;
    const auto field = [&](std::string_view name) { return std::string(field_in(*fields, name)); };
    const auto trade = trade_in({.status = field("trade_status"),
                                 .total = field("total_amount"),
                                 .trade_no = field("trade_no"),
                                 .paid_at = field("gmt_payment"),
                                 .refunded = field("refund_fee")});
    if (!trade) return std::nullopt;
    return payments::Notice{.number = field("out_trade_no"), .trade = trade};
  }

  http::Response answer_notice(bool is_accepted) const override {
    return {.content_type = "text/plain", .body = is_accepted ? "success" : "failure"};
  }

  bool fetch_bill(Day day, const std::function<void(std::string_view)>& use) const override {
    const Answer answer = client_.call("alipay.data.dataservice.bill.downloadurl.query",
                                       {{"bill_type", "trade"}, {"bill_date", format_day(day)}});
    if (answer["sub_code"].ends_with("NO_BILL_DATA") ||
        answer["bill_file_code"] == "EMPTY_DATA_WITH_BILL_FILE") {
      use({});
      return true;
    }
    if (answer["sub_code"].ends_with("BILL_NOT_EXIST") || answer["sub_code"] == "isp.bill_not_exist")
      return false;
    if (!answer.is_handled()) outcome_unknown(answer, "the bill of " + format_day(day));

    ScratchFile file;
    const long status = fetch::send({.url = answer["bill_download_url"],
                                     .timeout = provider_formats::bill_download_timeout,
                                     .max_reply_bytes = provider_formats::max_bill_bytes,
                                     .download_to = &file})
                            .status;
    const auto bytes = file.map();
    if (status != 200 || bytes.empty())
      throw Unavailable(fmt::format("Alipay's bill did not come; the status was {}", status));
    use({bytes.data(), bytes.size()});
    return true;
  }

  Result<> read_bill(std::string_view file,
                     const std::function<void(const payments::BillLine&)>& visit) const override {
    return file.empty() ? Result<>() : alipay::read_bill(file, visit);
  }

 private:
  bool has_refunded(const Payment& payment, const payments::Transfer& refund) const {
    const Answer answer = client_.call("alipay.trade.fastpay.refund.query",
                                       {{"out_trade_no", payment.number}, {"out_request_no", refund.number}});
    if (!answer.is_handled() && answer["sub_code"] != "ACQ.TRADE_NOT_EXIST")
      outcome_unknown(answer, refund.number);
    return answer["refund_status"] == "REFUND_SUCCESS";
  }

  const Account account_;
  const Client client_;
};

}  // namespace

std::unique_ptr<payments::Provider> make_provider(Account account, const Clock& clock) {
  return std::make_unique<Alipay>(std::move(account), clock);
}

}  // namespace linli::alipay
