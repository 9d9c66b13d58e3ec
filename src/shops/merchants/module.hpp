#pragma once

#include "common/module/module.hpp"
#include "shops/shops/life.hpp"

namespace linli::merchants {

Module install(const Runtime& runtime, shops::Life& life);
void add_routes(http::Routes& routes, const Runtime& runtime, shops::Life& life);

}  // namespace linli::merchants
