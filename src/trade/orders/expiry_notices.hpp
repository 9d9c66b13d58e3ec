#pragma once

#include "platform/events/topic.hpp"
#include "platform/runtime/runtime.hpp"

// Tells a buyer that an unused order is about to end: three days before, or halfway through a shorter life.
namespace linli::orders::expiry_notices {

struct Expiring {
  UserId buyer;
  OrderId order;
  Time due;
};
BOOST_DESCRIBE_STRUCT(Expiring, (), (buyer, order, due))

inline constexpr events::Topic<Expiring> sent{"order.expiring"};

// Each buyer is told once of each end, so again after an extension.
Task<> send_due(Runtime runtime);

bool remove_some_expired(sql::Connection& db, Time now);

}  // namespace linli::orders::expiry_notices
