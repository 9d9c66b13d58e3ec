#pragma once

#include "common/module/module.hpp"
#include "people/check_ins/service.hpp"
#include "platform/http/routes.hpp"

namespace linli::check_ins {

Module install(const Runtime& runtime, Service& check_ins);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& check_ins);

}  // namespace linli::check_ins
