#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"
#include "platform/http/routes.hpp"

namespace linli::audience {

Module install(const Runtime& runtime, views::Service& views);
void add_routes(http::Routes& routes, const Runtime& runtime, views::Service& views);

}  // namespace linli::audience
