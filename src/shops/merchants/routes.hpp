#pragma once

#include "shops/shops/service.hpp"

namespace linli::merchants {

void add_routes(http::Routes& routes, Runtime runtime, shops::Service& shops);

}  // namespace linli::merchants
