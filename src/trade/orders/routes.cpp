#include "common/module/access.hpp"
#include "trade/orders/csv_export.hpp"
#include "trade/orders/module.hpp"

namespace linli::orders {

namespace {

struct Validity {
  VoucherId id;
  Time use_until;
};
BOOST_DESCRIBE_STRUCT(Validity, (), (id, use_until))

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Service& orders, MyOrders& mine,
                Extensions& extensions) {
  using http::Caller;
  using OneOrder = http::One<OrderId>;
  routes.add({"GET", "/voucher-order/{id}", Access::user, "One of my orders; an id found nowhere has failed"},
             [&](const Caller& caller, const OneOrder& in) { return mine.find(*caller.user, in.id); });
  routes.add({"GET", "/voucher-order/{id}/history", Access::user,
              "The changes of an order of mine or of my shop, oldest first"},
             [&](const Caller& caller, const OneOrder& in) { return mine.history(*caller.user, in.id); });
  routes.add({"GET", "/voucher-order/of/me", Access::user, "My orders, queued ones included, newest first"},
             [&](const Caller& caller, const MyOrdersQuery& in) { return mine.list(*caller.user, in); });
  routes.add(
      {"POST", "/voucher-order/{id}/cancel", Access::user, "Cancel an unpaid or reserved order of mine"},
      [&](const Caller& caller, const OneOrder& in) { return orders.cancel(*caller.user, in.id); });

  routes.add({"PUT", "/voucher/{id}/validity", Access::merchant,
              "Let its unused orders last until that time, unless they last longer"},
             [&](const Caller& caller, const Validity& in) {
               return extensions.extend(*caller.user, in.id, in.use_until);
             });
  routes.add({"GET", "/admin/orders", Access::order_reader, "Their stored orders"},
             [&](const Caller& caller, const OrderFilter& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return order_table(db, *caller.user, in, runtime.zone, runtime.page(in, 20));
               });
             });
  routes.add({"GET", "/admin/orders.csv", Access::book_reader, "All the orders that a filter finds, as CSV"},
             [&](const Caller& caller, const OrderFilter& in) {
               return export_orders(runtime, *caller.user, in, caller.request.wants_english);
             });
}

}  // namespace linli::orders
