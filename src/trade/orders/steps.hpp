#pragma once

#include "trade/orders/model.hpp"
#include "platform/sql/connection.hpp"

// Every change of an order, with all that follows from it, inside the caller's transaction.
namespace linli::trade {

struct Cause {
  Time now;
  std::optional<UserId> actor = std::nullopt;
  std::optional<std::string> request_id = std::nullopt;
};

// For a locked order, in whose status the event can happen.
orders::Order advance(sql::Connection& db, orders::Order order, orders::Event event, const Cause& cause);

// The provider has the money. If the order can no longer take it, its refund begins. A repeat does nothing.
void take_money(sql::Connection& db, OrderId id, Time now);

// The money is back with the buyer. Gives the order if that ended it. A repeat does nothing.
std::optional<orders::Order> finish_refund(sql::Connection& db, OrderId id, const Cause& cause);

// No money has come so far. Gives the order if that made it expire.
std::optional<orders::Order> note_unpaid(sql::Connection& db, OrderId id, bool for_good, Time now);

// Returns whether there may be more.
bool expire_some(sql::Connection& db, Time now);

// Why nothing of the kind can be done in that status.
std::unexpected<Refusal> refusal_in(orders::Status status);

}  // namespace linli::trade
