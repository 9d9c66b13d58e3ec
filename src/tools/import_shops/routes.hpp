#pragma once

#include "platform/runtime/runtime.hpp"

namespace linli::http {
class Routes;
}

namespace linli::import_shops {

void add_routes(http::Routes& routes, Runtime runtime);

}  // namespace linli::import_shops
