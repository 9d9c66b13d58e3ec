#pragma once

#include <set>

#include "rig/imitation.hpp"
#include "rig/keys.hpp"
#include "rig/stand_in.hpp"
#include "rig/wechat_service.hpp"

namespace linli::test {

// Plays WeChat Pay's APIv3 and WeChat's sign-in. It checks the signature of every request and signs what it
// sends. A refund, a share or a return is PROCESSING at first, and has ended when it is next asked about.
class WechatGateway : public Imitation {
 public:
  enum class Keys { public_key, certificates };
  enum class Mode { direct, partner };

  struct Exchange {
    std::string method;
    std::string target;
    std::string authorization;
    std::string body;
  };

  static constexpr const char* partner_name = "邻里网络有限公司";

  // Makes WeChat Pay a site's way to pay.
  app::Settings added_to(app::Settings settings, Mode mode = Mode::direct, Keys keys = Keys::public_key);

  std::string sign_in(const std::string& openid) { return service_.sign_in(openid); }
  // What a buyer does with the data of Linli's reply: its url, its qrCode or its bridge. It gives the trade's
  // number, and throws if the trade is closed or the bridge's call is not well signed.
  std::string pay(const Json& way);
  // The body with which that trade was made.
  Json order_of(const std::string& number) const;

  // As someone would in WeChat Pay's own console.
  void refund_in_console(const std::string& number, Money amount);
  // How the next new refund ends, as CLOSED or ABNORMAL.
  void end_next_refund_as(std::string status);
  // With an error's code, until it is given the empty text.
  void refuse_shares(std::string code);
  // A new platform certificate signs from now on.
  void rotate_certificate() { is_rotated_ = true; }

  // The changes replace members of what is encrypted.
  Call notice(const std::string& number, const boost::json::object& changes = {}) const;
  // About the trade's latest refund, which thereby ends.
  Call refund_notice(const std::string& number);

  std::string bill(Day day) const;
  std::vector<Exchange> requests() const;

 private:
  struct Outcome {
    unsigned status = 200;
    boost::json::object body = {};
  };

  static Outcome error(unsigned status, std::string_view code);
  std::string paid_status() const override { return "SUCCESS"; }
  const KeyPair& signer() const;
  std::string serial() const;
  std::string signature_headers(const std::string& body) const;
  Call notice_of(std::string_view event, const boost::json::object& content) const;
  boost::json::object parties_of(const Trade& trade) const;
  boost::json::object transaction_of(const Trade& trade) const;
  Trade* trade_for(const boost::json::object& request, std::string_view number);
  void settle(Transfer& transfer);

  http::Response answer(const http::Request& request);

  Outcome route(const http::Request& request, const std::string& path, const boost::json::object& input);
  Outcome make_trade(std::string_view product, const boost::json::object& order);
  Outcome refund(const boost::json::object& request);
  Outcome find_transfer(std::vector<Transfer> Trade::* kind, std::string_view number,
                        const boost::json::object& query);
  Outcome add_receiver(const boost::json::object& request, std::string_view key_serial);
  Outcome share(const boost::json::object& request);
  Outcome return_share(const boost::json::object& request);
  Outcome list_certificates() const;
  Outcome bill_address(Day day) const;

  Mode mode_ = Mode::direct;
  Keys kind_of_keys_ = Keys::public_key;
  std::atomic<bool> is_rotated_ = false;
  WechatService service_;
  std::map<std::string, boost::json::object> orders_;
  std::map<std::string, std::string> endings_;  // Of refunds that are not to succeed.
  std::string next_ending_;
  std::string share_refusal_;
  std::set<std::string> merchants_with_receiver_;
  std::vector<Exchange> requests_;
  StandIn server_{[this](const http::Request& request) { return answer(request); }};
};

}  // namespace linli::test
