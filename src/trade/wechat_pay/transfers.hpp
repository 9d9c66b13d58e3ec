#pragma once

#include "trade/payments/provider.hpp"
#include "trade/wechat_pay/client.hpp"

namespace linli::wechat_pay {

// The money that moves after a payment: refunds, the commission's share, and returns of that.
class Transfers {
 public:
  Transfers(const Account& account, const Client& client) : account_(account), client_(client) {}

  payments::Outcome refund(const payments::Payment& payment, const payments::Transfer& refund) const;
  payments::Outcome share(const payments::Payment& payment, const payments::Transfer& share) const;
  payments::Outcome return_share(const payments::Payment& payment, std::string_view share_number,
                                 const payments::Transfer& back) const;

 private:
  std::optional<Answer> find_earlier(const payments::Transfer& transfer, std::string_view path,
                                     const fetch::Fields& query) const;
  Answer add_site_as_receiver(const std::string& sub_merchant) const;
  payments::Outcome outcome_of_share(const Answer& answer, Money amount) const;

  const Account& account_;
  const Client& client_;
};

}  // namespace linli::wechat_pay
