#pragma once

#include "common/module/module.hpp"
#include "platform/http/routes.hpp"

namespace linli::import_shops {

Module install(const Runtime& runtime);
void add_routes(http::Routes& routes, const Runtime& runtime);

}  // namespace linli::import_shops
