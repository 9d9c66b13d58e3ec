#pragma once

#include "platform/http/message.hpp"
#include "platform/runtime/runtime.hpp"
#include "trade/orders/listing.hpp"

namespace linli::orders {

// All the orders that the filter finds, as CSV. They are read part by part, as the client takes them, and no
// connection is held in between.
Task<Result<http::Response>> export_orders(Runtime runtime, UserId user, OrderFilter filter, bool in_english);

}  // namespace linli::orders
