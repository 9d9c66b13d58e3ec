#pragma once

#include <functional>
#include <string_view>

#include "core/result.hpp"
#include "core/zone.hpp"
#include "platform/http/message.hpp"
#include "trade/payments/model.hpp"

namespace linli::payments {

struct Traits {
  std::string_view name;
  bool is_instant = false;  // It takes and returns money without a word to anyone.
  bool works_in_wechat = true;
  // A provider refunds one payment only so many times, and each order is refunded alone.
  std::size_t most_orders = 50;
  Millis pause_between_refunds{0};
  // Set if the money goes to each merchant's own account. It is how long that stays frozen there, which is
  // the time in which the commission can be shared off.
  std::optional<Millis> freeze = std::nullopt;
};

// What a provider is told beside the payment.
struct Invitation {
  std::string subject;
  std::string return_path;  // On this site, with a slash in front.
  std::string payer;        // Inside WeChat, what payer_for() gave; otherwise the buyer's IP address.
};

// For WeixinJSBridge's getBrandWCPayRequest.
struct BridgeCall {
  std::string app_id;
  std::string time_stamp;
  std::string nonce_str;
  std::string package;
  std::string sign_type;
  std::string pay_sign;
};
BOOST_DESCRIBE_STRUCT(BridgeCall, (), (app_id, time_stamp, nonce_str, package, sign_type, pay_sign))

// One of these, or none if the money has been taken.
struct WayToPay {
  std::optional<std::string> url = std::nullopt;
  std::optional<std::string> qr_code = std::nullopt;  // The text to draw as one.
  std::optional<BridgeCall> bridge = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(WayToPay, (), (url, qr_code, bridge))

// How a payment stands with its provider.
struct Trade {
  // One that is absent can still be made, until its deadline. One that was paid stays `paid`, also after its
  // refund.
  enum class State { absent, waiting, paid, closed };

  State state = State::absent;
  // The rest is for one that was paid.
  Money amount = {};
  std::string trade_no = {};  // The provider's own number for it.
  std::optional<Time> paid_at = std::nullopt;
  Money refunded = {};  // At least this much has gone back, whoever asked for that.
};

struct Notice {
  std::string number;  // Of the payment.
  std::optional<std::string> sub_merchant = std::nullopt;
  // Nothing if it only says that one of the payment's refunds has moved on, which is then asked about.
  std::optional<Trade> trade = std::nullopt;
};

// A refund, a share, or the return of part of a share. Its number makes a repeat harmless.
struct Transfer {
  std::string number;
  Money amount;
  bool is_repeat = false;  // It may have been sent before.
};

struct Outcome {
  enum class State {
    done,
    under_way,    // The provider has taken it on. Ask again later.
    put_off,      // Not now, as when the account is short of money. The same request may succeed later.
    void_number,  // It moved no money and never will, but may succeed under a new number.
    refused       // For good.
  };

  State state = State::done;
  std::string cause = {};  // The provider's code and words, for the person who has to act.
};

struct BillLine {
  std::string number;  // Of the payment.
  std::string trade_no;
  std::optional<std::string> refund_number = std::nullopt;  // Set if the line is a refund.
  Money amount = {};                                        // Never negative.
  std::int64_t fee_millifen = 0;                            // What was charged; negative if it came back.
  Time time = {};
};

// Takes money online. Its calls block, are thread-safe, and can be repeated without harm. They throw
// Unavailable when the outcome is unknown.
class Provider {
 public:
  virtual ~Provider() = default;

  virtual Traits traits() const = 0;

  // Where a buyer inside WeChat is sent to be recognised, if that is needed. They come back to the path with
  // a `code`, which payer_for() turns into who they are: nothing if it is used up or no good.
  virtual std::optional<std::string> sign_in_url(std::string_view /*return_path*/) const {
    return std::nullopt;
  }
  virtual std::optional<std::string> payer_for(std::string_view /*code*/) const { return std::nullopt; }

  // A refusal says that no trade can be made under this payment's number.
  virtual Result<WayToPay> start(const Payment& payment, const Invitation& invitation) const = 0;
  virtual Trade query(const Payment& payment) const = 0;
  // Its outcome shows in the next query.
  virtual void close(const Payment& payment) const = 0;
  virtual Outcome refund(const Payment& payment, const Transfer& refund) const = 0;

  // Only with a freeze. The first takes the commission, which may be zero, and releases the rest to the
  // merchant. The second gives some of it back.
  virtual Outcome share(const Payment&, const Transfer&) const { return {Outcome::State::refused}; }
  virtual Outcome return_share(const Payment&, std::string_view /*share_number*/, const Transfer&) const {
    return {Outcome::State::refused};
  }

  // Nothing unless the provider signed it, for this site. It may block.
  virtual std::optional<Notice> read_notice(const http::Request& request) const = 0;
  virtual http::Response answer_notice(bool is_accepted) const = 0;

  // Hands over the bill of a day in Beijing, as a file that is empty if nothing happened. Returns false if
  // it is not ready.
  virtual bool fetch_bill(Day day, const std::function<void(std::string_view file)>& use) const = 0;
  // Needs no more memory for a long bill than for a short one. It may refuse a file after its last line,
  // where the totals are.
  virtual Result<> read_bill(std::string_view file,
                             const std::function<void(const BillLine&)>& visit) const = 0;
};

}  // namespace linli::payments
