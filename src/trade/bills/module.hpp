#pragma once

#include "common/module/module.hpp"
#include "trade/bills/service.hpp"

namespace linli::bills {

Module install(const Runtime& runtime, Service& bills);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& bills);

}  // namespace linli::bills
