#pragma once

#include "common/module/module.hpp"
#include "common/pictures/service.hpp"

namespace linli::pictures {

Module install(const Runtime& runtime, Service& pictures);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& pictures);

}  // namespace linli::pictures
