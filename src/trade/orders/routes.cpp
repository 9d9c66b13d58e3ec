#include "platform/http/routes.hpp"

#include "trade/orders/my_orders.hpp"

namespace linli::my_orders {

void add_routes(http::Routes& routes, Service& orders) {
  using http::Access;
  using http::Caller;

  routes.add(
      {"GET", "/voucher-order/{id}", Access::user, "One of my orders; an id found nowhere has failed"},
      [&](const Caller& caller, const http::One<OrderId>& in) { return orders.find(*caller.user, in.id); });

  routes.add({"GET", "/voucher-order/{id}/history", Access::user,
              "The changes of an order of mine or of my shop, oldest first"},
             [&](const Caller& caller, const http::One<OrderId>& in) {
               return orders.history(*caller.user, in.id);
             });

  routes.add({"GET", "/voucher-order/of/me", Access::user, "My orders, queued ones included, newest first"},
             [&](const Caller& caller, const http::Paging& in) { return orders.list(*caller.user, in); });
}

}  // namespace linli::my_orders
