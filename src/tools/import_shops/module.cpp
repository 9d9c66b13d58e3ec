#include "tools/import_shops/module.hpp"

namespace linli::import_shops {

Module install(const Runtime& runtime) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime); },
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::import_shops
