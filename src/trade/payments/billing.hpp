#pragma once

#include "trade/orders/billing.hpp"

namespace linli::payments {

// Keeps an order's payments in step with the order.
class Billing : public orders::Billing {
 public:
  void follow(sql::Connection& db, const orders::Order& order, const orders::Change& change) const override;
  bool awaits_money(sql::Connection& db, OrderId order) const override;
};

}  // namespace linli::payments
