#include "platform/http/routes.hpp"
#include "features/flash_sale/service.hpp"

namespace linli::flash_sale {
void add_routes(http::Routes& routes, Service& sales) {
  using http::Access;
  using http::Caller;

  routes.add({"POST", "/voucher/seckill", Access::admin, "Create a voucher and put it on flash sale"},
             [&](const Caller&, const NewSale& in) { return sales.publish(in); });

  routes.add(
      {"POST", "/voucher-order/seckill/{id}", Access::user,
       "Buy one unit and get the order's id; after a 503, the list of orders tells the outcome",
       http::Trait::hot_id},
      [&](const Caller& caller, const http::One<VoucherId>& in) { return sales.buy(in.id, *caller.user); });
}

}  // namespace linli::flash_sale
