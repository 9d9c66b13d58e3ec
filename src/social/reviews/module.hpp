#pragma once

#include "common/module/module.hpp"
#include "social/reviews/service.hpp"

namespace linli::reviews {

Module install(const Runtime& runtime, Service& reviews);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& reviews);

}  // namespace linli::reviews
