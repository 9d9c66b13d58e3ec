#pragma once

#include "common/module/module.hpp"
#include "trade/orders/extensions.hpp"
#include "trade/orders/my_orders.hpp"
#include "trade/orders/service.hpp"

namespace linli::orders {

Module install(const Runtime& runtime, Service& orders, MyOrders& mine, Extensions& extensions);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& orders, MyOrders& mine,
                Extensions& extensions);

}  // namespace linli::orders
