#pragma once

#include "core/actor.hpp"
#include "people/notifications/model.hpp"
#include "trade/ledger/model.hpp"
#include "trade/orders/billing.hpp"
#include "trade/orders/source.hpp"

namespace linli::orders {

struct Cause {
  Time now;
  Actor actor = Actor::system();
  std::optional<std::string> request_id = std::nullopt;
  std::optional<ShopId> branch = std::nullopt;  // Where it is used, if not at its own shop.
  bool is_shop_closing = false;
  std::optional<std::string> reason = std::nullopt;           // Of a correction.
  std::optional<ledger::Account> repaid_from = std::nullopt;  // If not from where the order's money came.
};

// Every change of an order, with all that follows from it, inside the caller's transaction.
class Steps {
 public:
  Steps(const Source& source, const Billing& billing) : source_(source), billing_(billing) {}

  // For a locked order, in whose status the event can happen.
  Order advance(sql::Connection& db, Order order, Event event, const Cause& cause) const;
  // One use of a locked order that is usable: a visit, or its redemption.
  Order use(sql::Connection& db, const Order& order, const Cause& cause) const;
  // Returns whether there may be more.
  bool expire_some(sql::Connection& db, Time now) const;
  // If the shop has closed: some of its unused orders pass to another branch that takes them, or else are
  // cancelled or refunded. Returns whether there may be more.
  bool wind_up_some(sql::Connection& db, ShopId shop, Time now) const;

 private:
  void return_unit(sql::Connection& db, const Order& order) const;
  const Source& source_;
  const Billing& billing_;
};

void tell_buyer(sql::Connection& db, const Order& order, notifications::Kind kind, Time now);

// Why nothing of the kind can be done in that status.
std::unexpected<Refusal> refusal_in(Status status);

}  // namespace linli::orders
