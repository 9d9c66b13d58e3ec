#pragma once

#include "people/follows/service.hpp"

// A person's details, with their follow counts.
namespace linli::user_info {

void add_routes(http::Routes& routes, accounts::People& people, follows::Service& follows);

}  // namespace linli::user_info
