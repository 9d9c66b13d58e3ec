#pragma once

#include "admin/personal_data/service.hpp"
#include "common/module/module.hpp"

namespace linli::personal_data {

Module install(Service& personal_data);
void add_routes(http::Routes& routes, Service& personal_data);

}  // namespace linli::personal_data
