#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"
#include "discovery/for_you/service.hpp"
#include "platform/http/routes.hpp"

namespace linli::for_you {

Module install(Service& picks, views::Service& views);
void add_routes(http::Routes& routes, Service& picks, views::Service& views);

}  // namespace linli::for_you
