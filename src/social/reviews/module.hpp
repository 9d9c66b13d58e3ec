#pragma once

#include "common/module/module.hpp"
#include "social/reviews/service.hpp"

namespace linli::reviews {

Module install(Service& reviews);
void add_routes(http::Routes& routes, Service& reviews);

}  // namespace linli::reviews
