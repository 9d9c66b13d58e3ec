#pragma once

#include "common/module/module.hpp"
#include "people/accounts/people.hpp"
#include "platform/http/routes.hpp"

namespace linli::notifications {

Module install(const Runtime& runtime, accounts::People& people, std::chrono::days days_kept);
void add_routes(http::Routes& routes, const Runtime& runtime, accounts::People& people);

}  // namespace linli::notifications
