#pragma once

#include "platform/sql/connection.hpp"
#include "trade/ledger/audit.hpp"
#include "trade/ledger/model.hpp"
#include "trade/orders/model.hpp"

// The ledger's entries for what happens to a locked order. Each function also moves the order's own figures,
// which its caller then stores.
namespace linli::orders::books {

// Where its money came from, and so where a refund goes.
ledger::Account source_of(const Order& order);

void sell(sql::Connection& db, Order& order, Time now);
// Gives the share of the price that the use takes.
Money use(sql::Connection& db, Order& order, const vouchers::Terms& terms, ShopId branch, Time now);
// The latest one. Gives its share of the price.
Money take_back_use(sql::Connection& db, Order& order, const vouchers::Terms& terms, Time now);
// The counter has handed the price back, after the only use was taken back.
void uncollect(sql::Connection& db, Order& order, Time now);
void repay(sql::Connection& db, const Order& order, Money amount, ledger::Account from, Time now);

// For an order whose story began elsewhere, and that has just been stored. Its times need not fit its status.
void bring_forward(sql::Connection& db, const Order& order, const Milestones& milestones);

// Proves each order's entries against its price, status and uses.
void audit(sql::Connection& db, const ledger::Complain& complain);

}  // namespace linli::orders::books
