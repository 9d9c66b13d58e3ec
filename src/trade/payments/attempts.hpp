#pragma once

#include "platform/sql/connection.hpp"
#include "trade/orders/model.hpp"
#include "trade/payments/provider.hpp"

// How a wish to pay for some orders becomes a payment. Both join the caller's transaction.
namespace linli::payments::attempts {

// What one payment can cover.
struct Basket {
  std::vector<orders::Order> orders;  // Locked, by id. None if all have been paid.
  std::optional<std::string> sub_merchant;

  Money total() const;
};

// Refuses unless each of the buyer's orders has been paid or can be.
Result<Basket> fill(sql::Connection& db, const std::vector<OrderId>& ids, const Provider* provider, Time now);

// A repeat gets the same payment. Any other for these orders is closed, so that one at most is open.
Result<Payment> open(sql::Connection& db, const Basket& basket, const Traits& provider, Scene scene,
                     std::string_view payer, Time now);

}  // namespace linli::payments::attempts
