#include "platform/http/routes.hpp"
#include "features/flash_sale/service.hpp"

namespace linli::flash_sale {
namespace {

struct Listing {
  VoucherId id;
  bool listed = false;
};
BOOST_DESCRIBE_STRUCT(Listing, (), (id, listed))

}  // namespace

void add_routes(http::Routes& routes, Service& sales) {
  using http::Access;
  using http::Caller;

  routes.add({"POST", "/voucher/seckill", Access::admin, "Create a voucher and put it on flash sale"},
             [&](const Caller&, const NewSale& in) { return sales.publish(in); });

  routes.add({"PUT", "/voucher/{id}/listed", Access::admin,
              "Withdraw a voucher, which ends its sale, or list it again"},
             [&](const Caller&, const Listing& in) { return sales.set_listed(in.id, in.listed); });

  routes.add(
      {"POST", "/voucher-order/seckill/{id}", Access::user,
       "Buy one unit and get the order's id; after a 503, the list of orders tells the outcome",
       http::Trait::hot_id},
      [&](const Caller& caller, const http::One<VoucherId>& in) { return sales.buy(in.id, *caller.user); });
}

}  // namespace linli::flash_sale
