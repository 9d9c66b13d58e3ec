#pragma once

#include "common/module/module.hpp"

namespace linli::overview {

Module install(const Runtime& runtime);
void add_routes(http::Routes& routes, const Runtime& runtime);

}  // namespace linli::overview
