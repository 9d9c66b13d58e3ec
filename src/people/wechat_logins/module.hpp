#pragma once

#include "common/module/module.hpp"
#include "people/wechat_logins/service.hpp"

namespace linli::wechat_logins {

Module install(const Runtime& runtime, Service& logins);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& logins);

}  // namespace linli::wechat_logins
