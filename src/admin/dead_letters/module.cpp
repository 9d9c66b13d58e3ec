#include "admin/dead_letters/module.hpp"

namespace linli::dead_letters {

Module install(const Runtime& runtime, Service& letters) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, letters, runtime); },
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::dead_letters
