#include "trade/till/module.hpp"

namespace linli::till {

Module install(const Runtime& runtime, Service& till) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, till); },
      .personal_data = {{}, {.erase_from_redis = [&](UserId cashier) { return till.forget(cashier); }}},
  };
}

}  // namespace linli::till
