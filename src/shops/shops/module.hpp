#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"
#include "shops/shops/service.hpp"

namespace linli::shops {

Module install(const Runtime& runtime, Service& shops, views::Service& views);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& shops, views::Service& views);

}  // namespace linli::shops
