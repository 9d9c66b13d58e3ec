#pragma once

#include "features/flash_sale/service.hpp"

// A shop's vouchers, with the live stock of its flash sales.
namespace linli::shop_offers {

void add_routes(http::Routes& routes, shops::Service& shops, vouchers::Service& vouchers,
                flash_sale::Service& sales);

}  // namespace linli::shop_offers
