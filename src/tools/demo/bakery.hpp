#pragma once

#include "platform/sql/connection.hpp"
#include "trade/orders/steps.hpp"

namespace linli::demo {

// The bakery becomes a merchant with a licence and two more branches, and sells a set meal and a card.
void insert_bakery(sql::Connection& db, const orders::Steps& steps, Time now);

}  // namespace linli::demo
