#pragma once

#include "common/module/module.hpp"
#include "platform/http/routes.hpp"
#include "trade/checkout/service.hpp"

namespace linli::checkout {

Module install(Service& checkout);
void add_routes(http::Routes& routes, Service& checkout);

}  // namespace linli::checkout
