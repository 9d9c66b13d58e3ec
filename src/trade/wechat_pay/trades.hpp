#pragma once

#include "trade/payments/provider.hpp"
#include "trade/wechat_pay/client.hpp"

namespace linli::wechat_pay {

inline std::string notice_url(const Account& account) {
  return account.service.site_url + "/payment/notice/wechat";
}

// Making a trade, and learning how it stands. A payment for a sub-merchant takes the partner's form of each
// call.
class Trades {
 public:
  Trades(const Account& account, const Client& client) : account_(account), client_(client) {}

  Result<payments::WayToPay> start(const payments::Payment& payment,
                                   const payments::Invitation& invitation) const;
  payments::Trade query(const payments::Payment& payment) const;
  void close(const payments::Payment& payment) const;
  std::optional<payments::Notice> read_notice(const Message& message) const;

 private:
  fetch::Fields merchants_of(const payments::Payment& payment) const;
  boost::json::object order_for(const payments::Payment& payment,
                                const payments::Invitation& invitation) const;
  payments::BridgeCall bridge_call(std::string_view prepay_id) const;

  const Account& account_;
  const Client& client_;
};

}  // namespace linli::wechat_pay
