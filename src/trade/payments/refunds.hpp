#pragma once

#include "trade/orders/service.hpp"
#include "trade/payments/gateway.hpp"

namespace linli::payments {

// Money on its way back to a buyer. Each of these is safe to repeat.
class Refunds {
 public:
  Refunds(Runtime runtime, Gateway& gateway, orders::Service& orders)
      : runtime_(runtime), gateway_(gateway), orders_(orders) {}

  // It tries the provider at once. If that fails, the order is still being refunded, by the background work.
  Task<Result<>> request(UserId buyer, OrderId id, std::optional<Money> seen_value = std::nullopt);
  // For someone who leaves the site. Refuses until every order of theirs has ended or been used.
  Task<Result<>> request_all_of(UserId buyer);
  // For money that has been returned by hand: by an admin, or by the owner if it was paid at the counter.
  Task<Result<>> confirm_by_hand(UserId actor, OrderId id);

  // Asks the provider to return a payment that is `refunding`.
  Task<> send(Payment payment);

 private:
  Task<> send_if_due(OrderId id);
  // The money is back with the buyer. Gives the order if that ended it.
  std::optional<orders::Order> finish(sql::Connection& db, OrderId id, const orders::Cause& cause) const;

  Runtime runtime_;
  Gateway& gateway_;
  orders::Service& orders_;
};

}  // namespace linli::payments
