#pragma once

#include "common/module/module.hpp"
#include "discovery/banners/service.hpp"

namespace linli::banners {

Module install(const Runtime& runtime, Service& banners);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& banners);

}  // namespace linli::banners
