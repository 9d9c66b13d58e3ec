#pragma once

#include "admin/moderation/service.hpp"
#include "common/module/module.hpp"
#include "platform/http/routes.hpp"

namespace linli::moderation {

Module install(const Runtime& runtime, Service& moderation);
void add_routes(http::Routes& routes, Service& moderation, const Runtime& runtime);

}  // namespace linli::moderation
