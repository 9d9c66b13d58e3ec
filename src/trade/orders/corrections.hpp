#pragma once

#include "trade/orders/steps.hpp"

namespace linli::orders {

// What staff can put right. Each joins the caller's transaction, takes a locked order, tells its buyer, and
// is kept in the audit trail with the cause's actor and reason.
class Corrections {
 public:
  explicit Corrections(const Steps& steps) : steps_(steps) {}

  // The latest one.
  Result<Order> undo_use(sql::Connection& db, const Order& order, const Cause& cause) const;
  // The unused part or, with its uses, the whole price. A used order has no other kind.
  Result<Order> refund(sql::Connection& db, const Order& order, bool with_uses, const Cause& cause) const;
  Result<Order> cancel(sql::Connection& db, const Order& order, const Cause& cause) const;
  Result<Order> extend(sql::Connection& db, Order order, Time until, const Cause& cause,
                       const Zone& zone) const;

 private:
  Result<Order> apply(sql::Connection& db, const Order& order, Event event, const Cause& cause) const;

  const Steps& steps_;
};

// For someone who acted on what they saw a while ago.
std::unexpected<Refusal> order_changed();

}  // namespace linli::orders
