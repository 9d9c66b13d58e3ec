#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"
#include "shops/shops/life.hpp"
#include "shops/shops/service.hpp"

namespace linli::shops {

Module install(const Runtime& runtime, Service& shops, Life& life, views::Service& views);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& shops, Life& life,
                views::Service& views);

}  // namespace linli::shops
