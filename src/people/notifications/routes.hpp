#pragma once

#include "people/accounts/people.hpp"

namespace linli::http {
class Routes;
}

namespace linli::notifications {

void add_routes(http::Routes& routes, Runtime runtime, accounts::People& people);

}  // namespace linli::notifications
