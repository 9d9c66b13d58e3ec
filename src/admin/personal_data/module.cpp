#include "admin/personal_data/module.hpp"

namespace linli::personal_data {

Module install(Service& personal_data) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, personal_data); },
      .jobs = {{.name = "erasing deleted accounts",
                .pause = Millis{1000},
                .run = [&] { return personal_data.erase_leavers(); }}},
      .personal_data = {{}, {.erase_from_redis = [&](UserId user) { return personal_data.forget(user); }}},
  };
}

}  // namespace linli::personal_data
