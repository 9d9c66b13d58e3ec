#pragma once

#include "common/module/module.hpp"
#include "social/comments/service.hpp"

namespace linli::comments {

Module install(Service& comments);
void add_routes(http::Routes& routes, Service& comments);

}  // namespace linli::comments
