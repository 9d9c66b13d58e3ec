#pragma once

#include "common/module/module.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::shop_reports {

Module install(const Runtime& runtime);
void add_routes(http::Routes& routes, const Runtime& runtime);

}  // namespace linli::shop_reports
