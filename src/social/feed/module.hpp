#pragma once

#include "common/module/module.hpp"
#include "platform/http/routes.hpp"
#include "social/feed/service.hpp"

namespace linli::feed {

Module install(Service& feed);
void add_routes(http::Routes& routes, Service& feed);

}  // namespace linli::feed
