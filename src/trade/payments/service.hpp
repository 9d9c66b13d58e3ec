#pragma once

#include "trade/orders/service.hpp"
#include "trade/payments/refunds.hpp"

namespace linli::payments {

struct PayAt {
  std::string url;
};
BOOST_DESCRIBE_STRUCT(PayAt, (), (url))

// Takes buyers' money. No transaction spans a call to the provider: the payment's row says what is still to
// be done, so whatever a request leaves undone, the background work takes up.
class Service {
 public:
  Service(Runtime runtime, Gateway& gateway, orders::Service& orders, Refunds& refunds)
      : runtime_(runtime), gateway_(gateway), orders_(orders), refunds_(refunds) {}

  // Gives nothing if the order is paid.
  Task<Result<std::optional<PayAt>>> pay(UserId buyer, OrderId id);
  // Returns whether the notice is genuine, and has been acted on.
  Task<bool> accept_notice(std::string body);

  // Queries, closes and refunds what is due.
  Task<> check_due_payments();

 private:
  const Provider* provider() const { return gateway_.provider.get(); }

  Task<bool> check(Payment payment);
  Task<> check_open(Payment payment);

  // The provider has the money. If the order can no longer take it, its refund begins. A repeat does nothing.
  void take_money(sql::Connection& db, OrderId id) const;
  // No money has come so far. Gives the order if that made it expire.
  std::optional<orders::Order> note_unpaid(sql::Connection& db, OrderId id, bool for_good, Time now) const;

  Runtime runtime_;
  Gateway& gateway_;
  orders::Service& orders_;
  Refunds& refunds_;
};

}  // namespace linli::payments
