#pragma once

#include "common/module/module.hpp"
#include "common/pictures/service.hpp"

namespace linli::pictures {

Module install(Service& pictures);
void add_routes(http::Routes& routes, Service& pictures);

}  // namespace linli::pictures
