#include "platform/http/routes.hpp"
#include "trade/vouchers/service.hpp"

namespace linli::vouchers {

void add_routes(http::Routes& routes, Service& vouchers) {
  routes.add({"POST", "/voucher", http::Access::merchant, "Create a plain voucher"},
             [&](const http::Caller& caller, const NewVoucher& in) {
               return vouchers.create_plain(*caller.user, in);
             });
}

}  // namespace linli::vouchers
