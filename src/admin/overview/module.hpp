#pragma once

#include "trade/flash_sale/service.hpp"

// The routes of the console that span features.
namespace linli::console {

void add_routes(http::Routes& routes, Runtime runtime, flash_sale::Service& sales);

}  // namespace linli::console
