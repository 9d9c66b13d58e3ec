#pragma once

#include "common/module/module.hpp"
#include "discovery/trending/service.hpp"
#include "platform/http/routes.hpp"
#include "social/blogs/pages.hpp"

namespace linli::trending {

Module install(const Runtime& runtime, Service& trending, blogs::Service& blogs, blogs::Pages& pages);
void add_routes(http::Routes& routes, Service& trending, blogs::Service& blogs, blogs::Pages& pages);

}  // namespace linli::trending
