#pragma once

#include "trade/orders/service.hpp"
#include "trade/payments/gateway.hpp"
#include "trade/payments/settling.hpp"

namespace linli::payments {

// Asks the providers to make the pending transfers, until each has been made or needs a person.
class Sender {
 public:
  Sender(Runtime runtime, Gateway& gateway, orders::Service& orders, const Settling& settling)
      : runtime_(runtime), gateway_(gateway), orders_(orders), settling_(settling) {}

  Task<> send_due();
  // So that a refund need not wait for the background work.
  Task<> send_due_of(OrderId order);

 private:
  struct Claim {
    Payment payment;
    transfers::Row transfer;  // As it was before this try.
    std::string share_number;
  };

  Task<bool> send(std::int64_t id);
  // Nothing if it is not due, or has to wait for its turn.
  std::optional<Claim> claim(sql::Connection& db, std::int64_t id) const;
  Outcome ask(const Claim& claim) const;
  std::optional<orders::Order> record(sql::Connection& db, const Claim& claim, const Outcome& outcome) const;
  Task<> look_for_outside_refund(Payment payment);
  // Before the payment's next refund. Only asking about one that is under way needs none.
  Millis pause_after(const Payment& payment, const transfers::Row& transfer) const;

  Runtime runtime_;
  Gateway& gateway_;
  orders::Service& orders_;
  const Settling& settling_;
};

}  // namespace linli::payments
