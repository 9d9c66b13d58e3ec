#pragma once

#include "common/views/service.hpp"

namespace linli::http {
class Routes;
}

namespace linli::discovery {

// Views and visitors, for those who may see them.
void add_audience_routes(http::Routes& routes, Runtime runtime, views::Service& views);

}  // namespace linli::discovery
