#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"
#include "shops/shops/service.hpp"

namespace linli::shops {

Module install(Service& shops, views::Service& views);
void add_routes(http::Routes& routes, Service& shops, views::Service& views);

}  // namespace linli::shops
