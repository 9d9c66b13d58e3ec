#pragma once

#include "platform/sql/connection.hpp"
#include "trade/payments/model.hpp"

// A payment's state changes only under its order's row lock.
namespace linli::payments::store {

std::optional<Payment> find(sql::Connection& db, OrderId order);

bool is_in(sql::Connection& db, OrderId order, State state);
// Does nothing if the order has one.
void open(sql::Connection& db, const Payment& payment);
// An open or refunding one is then checked at once. Does nothing if the order has none.
void set_state(sql::Connection& db, OrderId order, State state, Time now);

void begin_refund(sql::Connection& db, OrderId order, Money amount, Time now);
// Those whose check is due. It moves their next check on, so other processes leave them alone.
std::vector<Payment> claim_some(sql::Connection& db, std::string_view provider, Time now, std::int64_t count);

}  // namespace linli::payments::store
