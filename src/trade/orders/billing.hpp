#pragma once

#include "platform/sql/connection.hpp"
#include "trade/orders/model.hpp"

namespace linli::orders {

// What orders need of their payments, under the order's row lock. trade/payments provides it.
class Billing {
 public:
  virtual ~Billing() = default;

  // In the transaction of every change, with the order as it is after that.
  virtual void follow(sql::Connection& db, const Order& order, const Change& change) const = 0;
  // Whether the buyer has been sent to pay, and the money may yet come.
  virtual bool awaits_money(sql::Connection& db, OrderId order) const = 0;
};

}  // namespace linli::orders
