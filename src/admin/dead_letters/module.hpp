#pragma once

#include "admin/dead_letters/service.hpp"
#include "common/module/module.hpp"
#include "platform/http/routes.hpp"

namespace linli::dead_letters {

Module install(const Runtime& runtime, Service& letters);
void add_routes(http::Routes& routes, Service& letters, const Runtime& runtime);

}  // namespace linli::dead_letters
