#pragma once

#include "trade/orders/billing.hpp"
#include "trade/payments/store.hpp"

namespace linli::payments {

// Keeps an order's payment in step with the order.
class Billing : public orders::Billing {
 public:
  void follow(sql::Connection& db, OrderId order, const orders::Change& change) const override {
    if (change.to == orders::Status::refunding)
      store::begin_refund(db, order, change.amount.value(), change.time);
    // Setting the state again brings the next check forward, which closes the trade with the provider.
    if (change.event == orders::Event::cancel && awaits_money(db, order))
      store::set_state(db, order, State::open, change.time);
  }

  bool awaits_money(sql::Connection& db, OrderId order) const override {
    return store::is_in(db, order, State::open);
  }
};

}  // namespace linli::payments
