#pragma once

#include "common/module/module.hpp"
#include "social/comments/service.hpp"

namespace linli::comments {

Module install(const Runtime& runtime, Service& comments);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& comments);

}  // namespace linli::comments
