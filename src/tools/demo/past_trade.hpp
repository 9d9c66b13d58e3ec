#pragma once

#include <array>

#include "shops/merchants/staff.hpp"
#include "trade/orders/steps.hpp"

namespace linli::demo {

inline constexpr std::array posts{staff::Post{{1}, {5}, staff::Role::owner},
                                  staff::Post{{6}, {5}, staff::Role::owner},
                                  staff::Post{{1}, {6}, staff::Role::cashier}};

// The staff, a month of orders at their shops, and reviews everywhere.
void insert_past_trade(sql::Connection& db, const orders::Steps& steps, Time now);

}  // namespace linli::demo
