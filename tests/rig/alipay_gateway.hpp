#pragma once

#include "rig/imitation.hpp"
#include "rig/stand_in.hpp"

namespace linli::test {

// Plays Alipay: it checks the RSA2 signature of every request and signs what it sends.
class AlipayGateway : public Imitation {
 public:
  enum class Keys { plain, certificates };

  // Adds Alipay to a site's ways to pay.
  app::Settings added_to(app::Settings settings, Keys keys = Keys::plain);

  // What a buyer does at the address that Linli gave. These give the trade's number, and throw unless the
  // address is well signed. They do not mind its expiry, so that a test can pay late, and a second time is
  // harmless.
  std::string open(const std::string& address);
  std::string pay(const std::string& address);

  // As someone would in Alipay's own console.
  void refund_in_console(const std::string& number, Money amount);

  // The body of a notice about that trade, signed after the changes were made.
  std::string notice(const std::string& number, const Form& changes = {}) const;

  // The list of a day's trades in UTF-8, and the ZIP that has it in GBK.
  std::string bill_text(Day day) const;
  std::string bill(Day day) const;

 private:
  std::string paid_status() const override { return "TRADE_SUCCESS"; }
  Form checked_request(const std::string& address) const;
  http::Response answer(const http::Request& request);
  // These give the members of a reply.
  std::string outcome_of(const std::string& method, const Json& content);
  std::string refund(Trade& trade, const std::string& number, Money amount);
  std::string bill_address(Day day) const;

  std::atomic<Keys> kind_of_keys_ = Keys::plain;
  StandIn server_{[this](const http::Request& request) { return answer(request); }};
};

}  // namespace linli::test
