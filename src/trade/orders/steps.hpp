#pragma once

#include "core/actor.hpp"
#include "people/notifications/model.hpp"
#include "trade/orders/billing.hpp"
#include "trade/orders/source.hpp"

namespace linli::orders {

struct Cause {
  Time now;
  Actor actor = Actor::system();
  std::optional<std::string> request_id = std::nullopt;
};

// Every change of an order, with all that follows from it, inside the caller's transaction.
class Steps {
 public:
  Steps(const Source& source, const Billing& billing) : source_(source), billing_(billing) {}

  // For a locked order, in whose status the event can happen.
  Order advance(sql::Connection& db, Order order, Event event, const Cause& cause) const;
  // Returns whether there may be more.
  bool expire_some(sql::Connection& db, Time now) const;

 private:
  const Source& source_;
  const Billing& billing_;
};

void tell_buyer(sql::Connection& db, const Order& order, notifications::Kind kind, Time now);

// Why nothing of the kind can be done in that status.
std::unexpected<Refusal> refusal_in(Status status);

}  // namespace linli::orders
