#include "admin/desk/module.hpp"

namespace linli::desk {

Module install(const Runtime& runtime, Service& desk, Phones& phones) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, desk, phones); },
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::desk
