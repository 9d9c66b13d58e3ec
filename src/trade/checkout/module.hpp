#pragma once

#include "common/module/module.hpp"
#include "platform/http/routes.hpp"
#include "trade/checkout/service.hpp"

namespace linli::checkout {

Module install(const Runtime& runtime, Service& checkout);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& checkout);

}  // namespace linli::checkout
