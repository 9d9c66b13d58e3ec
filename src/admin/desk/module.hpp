#pragma once

#include "admin/desk/phones.hpp"
#include "admin/desk/service.hpp"
#include "common/module/module.hpp"

namespace linli::desk {

Module install(const Runtime& runtime, Service& desk, Phones& phones);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& desk, Phones& phones);

}  // namespace linli::desk
