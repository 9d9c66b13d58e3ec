#pragma once

#include "platform/runtime/runtime.hpp"
#include "trade/orders/model.hpp"

// Tells a buyer that an unused order is about to end.
namespace linli::orders::expiry_notices {

// Three days before its end, or halfway through a shorter life. It must have an end.
Time time_for(const Order& order);

// Each buyer is told once of each end, so again after an extension.
Task<> send_due(Runtime runtime);

bool remove_some_expired(sql::Connection& db, Time now);

}  // namespace linli::orders::expiry_notices
