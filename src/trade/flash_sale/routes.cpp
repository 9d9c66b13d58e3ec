#include "platform/http/routes.hpp"
#include "trade/flash_sale/service.hpp"

namespace linli::flash_sale {
namespace {

struct Listing {
  VoucherId id;
  bool listed = false;
};
BOOST_DESCRIBE_STRUCT(Listing, (), (id, listed))

struct VoucherEdit : vouchers::Draft {
  VoucherId id;
};
BOOST_DESCRIBE_STRUCT(VoucherEdit, (vouchers::Draft), (id))

struct Pausing {
  VoucherId id;
  bool paused = false;
};
BOOST_DESCRIBE_STRUCT(Pausing, (), (id, paused))

struct NewTotal {
  VoucherId id;
  json::Integer<0, max_stock> total;
};
BOOST_DESCRIBE_STRUCT(NewTotal, (), (id, total))

struct Alert {
  VoucherId id;
  bool wanted = false;
};
BOOST_DESCRIBE_STRUCT(Alert, (), (id, wanted))

}  // namespace

void add_routes(http::Routes& routes, Service& sales) {
  using http::Access;
  using http::Caller;

  routes.add({"POST", "/voucher/seckill", Access::merchant, "Create a voucher and put it on flash sale"},
             [&](const Caller& caller, const NewSale& in) { return sales.publish(caller.user, in); });

  routes.add(
      {"PUT", "/voucher/{id}", Access::merchant, "Replace a voucher's terms; earlier buyers keep theirs"},
      [&](const Caller& caller, const VoucherEdit& in) { return sales.edit(*caller.user, in.id, in); });

  routes.add({"PUT", "/voucher/{id}/listed", Access::merchant,
              "Withdraw a voucher, which ends its sale, or list it again"},
             [&](const Caller& caller, const Listing& in) {
               return sales.set_listed(*caller.user, in.id, in.listed);
             });

  routes.add({"PUT", "/voucher/{id}/paused", Access::merchant, "Pause a voucher's sale, or resume it"},
             [&](const Caller& caller, const Pausing& in) {
               return sales.set_paused(*caller.user, in.id, in.paused);
             });

  routes.add(
      {"PUT", "/voucher/{id}/total", Access::merchant, "Add stock to a flash sale, by raising its total"},
      [&](const Caller& caller, const NewTotal& in) {
        return sales.raise_total(*caller.user, in.id, in.total.value);
      });

  routes.add(
      {"GET", "/voucher/{id}/alert", Access::user, "Whether I will be told when this sale has units again"},
      [&](const Caller& caller, const http::One<VoucherId>& in) {
        return sales.restocking().has_alert(*caller.user, in.id);
      });

  routes.add(
      {"PUT", "/voucher/{id}/alert", Access::user, "Ask to be told once when this sale has units again"},
      [&](const Caller& caller, const Alert& in) {
        return sales.restocking().set_alert(*caller.user, in.id, in.wanted);
      });

  routes.add(
      {"POST", "/voucher-order/seckill/{id}", Access::user,
       "Buy one unit and get the order's id; after a 503, the list of orders tells the outcome",
       http::Trait::hot_id},
      [&](const Caller& caller, const http::One<VoucherId>& in) { return sales.buy(in.id, *caller.user); });
}

}  // namespace linli::flash_sale
