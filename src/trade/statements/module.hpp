#pragma once

#include "common/module/module.hpp"
#include "platform/http/routes.hpp"

namespace linli::statements {

Module install(const Runtime& runtime, std::int64_t commission_bps);
void add_routes(http::Routes& routes, const Runtime& runtime);

}  // namespace linli::statements
