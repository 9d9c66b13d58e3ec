#pragma once

#include "common/module/module.hpp"
#include "platform/http/routes.hpp"
#include "trade/till/service.hpp"

namespace linli::till {

Module install(const Runtime& runtime, Service& till);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& till);

}  // namespace linli::till
