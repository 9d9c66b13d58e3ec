#pragma once

#include "common/module/module.hpp"
#include "shops/shops/service.hpp"

namespace linli::merchants {

Module install(const Runtime& runtime, shops::Service& shops);
void add_routes(http::Routes& routes, const Runtime& runtime, shops::Service& shops);

}  // namespace linli::merchants
