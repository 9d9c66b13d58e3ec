#pragma once

#include "drill/crowd.hpp"
#include "platform/sql/connection.hpp"
#include "rig/alipay_gateway.hpp"

namespace linli::test::drill {

// Beside the crowd, one person buys cards of an odd price, pays for them at the imitation of Alipay, uses
// them and has them refunded, whatever fails meanwhile.
class Trader {
 public:
  Trader(Crowd& crowd, AlipayGateway& alipay);

  void start(std::uint32_t seed);
  void stop() { thread_ = {}; }

  // Where the books, the imitation and the answers that the trader got disagree. After a fault it takes Linli
  // up to a minute to find every payment and to send every refund, and until then there are some.
  std::vector<std::string> differences(sql::Connection& db) const;
  std::string summary() const;

 private:
  struct Card {
    std::int64_t uses_answered = 0;
    std::int64_t uses_unknown = 0;
    bool was_refund_accepted = false;
  };

  void buy_and_pay(std::int64_t count);
  void use(std::int64_t order, Card& card);
  void compare_trades(sql::Connection& db, std::vector<std::string>& wrong) const;
  void compare_cards(sql::Connection& db, std::vector<std::string>& wrong) const;

  Crowd& crowd_;
  AlipayGateway& alipay_;
  const std::int64_t voucher_;
  std::map<std::int64_t, Card> cards_;  // Those for which the imitation has taken money.
  std::vector<std::int64_t> in_hand_;
  std::jthread thread_;
};

}  // namespace linli::test::drill
