#pragma once

#include "common/module/module.hpp"
#include "people/accounts/service.hpp"

namespace linli::accounts {

Module install(const Runtime& runtime, Service& accounts, Logins& logins, People& people);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& accounts, Logins& logins,
                People& people);

}  // namespace linli::accounts
