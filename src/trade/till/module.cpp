#include "trade/till/module.hpp"

namespace linli::till {

Module install(Service& till) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, till); },
      .personal_data = {{}, {.erase_from_redis = [&](UserId cashier) { return till.forget(cashier); }}},
  };
}

}  // namespace linli::till
