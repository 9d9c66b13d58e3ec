#pragma once

#include <vector>

#include "platform/sql/connection.hpp"
#include "trade/orders/model.hpp"

// Someone who bought several shows one code, which stands for all their orders that are alike.
namespace linli::orders {

// Of a buyer's usable orders of one voucher, those with the price and the terms of the one shown that have
// not run out. They come in the order in which to use them. A card that is shown is first, since both sides
// are looking at it. Otherwise the soonest to end is, and of equals the one shown is last, so that its code
// stays good.
std::vector<Order> alike_among(sql::Connection& db, std::vector<Order> usable, const Order& shown, Time now);

// Together, for orders with those terms.
std::int64_t uses_left(const std::vector<Order>& orders, const vouchers::Terms& terms);

}  // namespace linli::orders
