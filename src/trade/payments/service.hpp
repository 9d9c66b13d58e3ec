#pragma once

#include "core/work_pool.hpp"
#include "trade/flash_sale/service.hpp"
#include "trade/payments/provider.hpp"

namespace linli::trade {

// What all threads share.
struct Bank {
  std::unique_ptr<payments::Provider> provider;  // None where people pay at the counter.
  WorkPool calls{"payments", 4, 256};
};

// Keeps payments in step with the provider. No transaction spans a call to it: the payment's row says what is
// still to be done, so whatever a request leaves undone, the background work takes up.
class Treasury {
 public:
  Treasury(Runtime runtime, Bank& bank, flash_sale::Service& sales)
      : runtime_(runtime), bank_(bank), sales_(sales) {}

  const payments::Provider* provider() const { return bank_.provider.get(); }

  // Gives the address at which to pay, or nothing if it is paid.
  Task<std::optional<std::string>> start(payments::Payment payment, std::string subject);
  // Returns whether the notice is genuine, and has been acted on.
  Task<bool> accept_notice(std::string body);
  Task<> refund_now(OrderId id);

  // Queries, closes and refunds what is due.
  Task<> check_due_payments();

 private:
  Task<bool> check(payments::Payment payment);
  Task<> check_open(payments::Payment payment);
  Task<> refund(payments::Payment payment);

  Runtime runtime_;
  Bank& bank_;
  flash_sale::Service& sales_;
};

}  // namespace linli::trade
