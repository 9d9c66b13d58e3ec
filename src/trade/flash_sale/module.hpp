#pragma once

#include "common/module/module.hpp"
#include "platform/http/routes.hpp"
#include "trade/flash_sale/service.hpp"

namespace linli::flash_sale {

Module install(const Runtime& runtime, Service& sales, Millis audit_interval);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& sales);

}  // namespace linli::flash_sale
