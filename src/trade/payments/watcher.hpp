#pragma once

#include "trade/orders/service.hpp"
#include "trade/payments/gateway.hpp"
#include "trade/payments/settling.hpp"

namespace linli::payments {

// Learns what became of payments: from the providers' notices and, since those get lost, by asking.
class Watcher {
 public:
  Watcher(Runtime runtime, Gateway& gateway, orders::Service& orders, const Settling& settling)
      : runtime_(runtime), gateway_(gateway), orders_(orders), settling_(settling) {}

  // It is accepted if it is genuine, and has been acted on.
  Task<http::Response> answer_notice(std::string provider, const http::Request& request);
  Task<> check_due();

 private:
  bool act_on(sql::Connection& db, const Notice& notice, const Traits& provider) const;
  Task<bool> check(Payment payment);
  Task<> ask_about(Payment payment);
  // No money had come by then. Gives the orders that expire for it.
  std::vector<orders::Order> note_unpaid(sql::Connection& db, PaymentId id, bool for_good, Time now) const;

  Runtime runtime_;
  Gateway& gateway_;
  orders::Service& orders_;
  const Settling& settling_;
};

}  // namespace linli::payments
