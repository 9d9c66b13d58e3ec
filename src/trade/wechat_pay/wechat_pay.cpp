#include "trade/wechat_pay/wechat_pay.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/predicate.hpp>

#include "core/errors.hpp"
#include "platform/crypto/digest.hpp"
#include "platform/http/message.hpp"
#include "platform/wechat/sign_in.hpp"
#include "trade/wechat_pay/bill.hpp"
#include "trade/wechat_pay/trades.hpp"
#include "trade/wechat_pay/transfers.hpp"

namespace linli::wechat_pay {
namespace {

using payments::Outcome;
using payments::Payment;
using payments::Transfer;

class WechatPay : public payments::Provider {
 public:
  WechatPay(Account account, const Clock& clock) : account_(std::move(account)), client_(account_, clock) {}

  payments::Traits traits() const override {
    return {.name = "wechat",
            .pause_between_refunds = std::chrono::minutes{1},
            .freeze = account_.partner ? std::optional(account_.partner->freeze) : std::nullopt};
  }

  std::optional<std::string> sign_in_url(std::string_view return_path) const override {
    return wechat::sign_in::url(account_.service, return_path, "pay");
  }
  std::optional<std::string> payer_for(std::string_view code) const override {
    const auto openid = wechat::sign_in::openid_for(account_.service, code);
    return openid ? std::optional(*openid) : std::nullopt;
  }

  Result<payments::WayToPay> start(const Payment& payment,
                                   const payments::Invitation& invitation) const override {
    return trades_.start(payment, invitation);
  }
  payments::Trade query(const Payment& payment) const override { return trades_.query(payment); }
  void close(const Payment& payment) const override { trades_.close(payment); }

  Outcome refund(const Payment& payment, const Transfer& refund) const override {
    return transfers_.refund(payment, refund);
  }
  Outcome share(const Payment& payment, const Transfer& share) const override {
    return transfers_.share(payment, share);
  }
  Outcome return_share(const Payment& payment, std::string_view share_number,
                       const Transfer& back) const override {
    return transfers_.return_share(payment, share_number, back);
  }

  std::optional<payments::Notice> read_notice(const http::Request& request) const override {
    return trades_.read_notice({.headers = request.all_headers, .body = request.body});
  }

  // Only the status counts.
  http::Response answer_notice(bool is_accepted) const override {
    if (is_accepted) return {.body = R"({"code":"SUCCESS"})"};
    return {.status = 400, .body = R"({"code":"FAIL","message":"not accepted"})"};
  }

  bool fetch_bill(Day day, const std::function<void(std::string_view)>& use) const override {
    const Answer answer =
        client_.get("/v3/bill/tradebill", {{"bill_date", format_day(day)}, {"bill_type", "ALL"}});
    if (answer["code"] == "STATEMENT_CREATING") return false;
    if (answer["code"] == "NO_STATEMENT_EXIST") {
      use({});
      return true;
    }
    if (!answer.is_success())
      throw Unavailable(
          fmt::format("WeChat Pay answered {} for the bill of {}", answer.cause(), format_day(day)));

    ScratchFile file;
    client_.download(answer["download_url"], file);
    const auto mapped = file.map();
    const std::string_view bytes(mapped.data(), mapped.size());
    if (!boost::iequals(crypto::to_hex(crypto::sha1(bytes)), answer["hash_value"]))
      throw Unavailable("WeChat Pay's bill does not have the hash that it signed");
    use(bytes);
    return true;
  }

  Result<> read_bill(std::string_view file,
                     const std::function<void(const payments::BillLine&)>& visit) const override {
    return file.empty() ? Result<>() : wechat_pay::read_bill(file, visit);
  }

 private:
  const Account account_;
  const Client client_;
  const Trades trades_{account_, client_};
  const Transfers transfers_{account_, client_};
};

}  // namespace

std::unique_ptr<payments::Provider> make_provider(Account account, const Clock& clock) {
  return std::make_unique<WechatPay>(std::move(account), clock);
}

}  // namespace linli::wechat_pay
