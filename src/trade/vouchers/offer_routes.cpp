#include "platform/http/routes.hpp"

#include "trade/vouchers/offers.hpp"

namespace linli::shop_offers {

void add_routes(http::Routes& routes, Service& offers) {
  using http::Access;
  using http::Caller;

  routes.add({"GET", "/voucher/list/{id}", Access::anyone, "A shop's vouchers, with live stock",
              http::Trait::hot_id},
             [&](const Caller&, const http::One<ShopId>& in) { return offers.at_shop(in.id); });

  routes.add({"GET", "/sale/list", Access::anyone, "The flash sales that are open or coming, earliest first"},
             [&](const Caller&, const http::Paging& in) { return offers.sales(in); });
}

}  // namespace linli::shop_offers
