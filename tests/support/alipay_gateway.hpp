#pragma once

#include <map>
#include <mutex>

#include "support/servers.hpp"
#include "support/stand_in.hpp"

namespace linli::test {

// Plays Alipay: it checks the RSA2 signature of every request and signs what it sends. It calls OpenSSL
// itself, so that a mistake in Linli's signing cannot cancel out.
class AlipayGateway {
 public:
  using Form = std::map<std::string, std::string>;

  enum class Fault {
    none,
    busy,               // It answers that the outcome is unknown, and does nothing.
    loses_one_refund,   // It pays the money back and then answers that the outcome is unknown.
    signs_with_our_key  // It is not Alipay.
  };

  struct Trade {
    std::string amount;
    std::string status;
    int refunds = 0;
    std::string refund_name;
    std::string refunded;  // In yuan.
  };

  // Fresh settings of a site that is paid through this gateway.
  app::Settings settings() const;

  // What a buyer does at the address that Linli gave. These throw unless it is well signed.
  void open(const std::string& address);
  void pay(const std::string& address);

  // The body of a notice about that trade, signed after the changes were made.
  std::string notice(const std::string& order, const Form& changes = {});

  Trade trade(const std::string& order);
  int calls_of(const std::string& method);
  void set(Fault fault) { fault_ = fault; }

 private:
  void begin(const std::string& address, const std::string& status);
  http::Response answer(const http::Request& request);
  std::string outcome_of(const Form& request);

  TemporaryFolder keys_;
  std::mutex mutex_;
  std::map<std::string, Trade> trades_;
  std::map<std::string, int> calls_;
  std::atomic<Fault> fault_ = Fault::none;
  StandIn server_{[this](const http::Request& request) { return answer(request); }};
};

}  // namespace linli::test
