#pragma once

#include "common/module/module.hpp"
#include "social/subscriptions/service.hpp"

namespace linli::subscriptions {

Module install(const Runtime& runtime, Service& subscriptions);
void add_routes(http::Routes& routes, Service& subscriptions, const Runtime& runtime);

}  // namespace linli::subscriptions
