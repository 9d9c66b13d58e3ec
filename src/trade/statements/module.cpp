#include "trade/statements/module.hpp"

namespace linli::statements {

Module install(const Runtime& runtime) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime); },
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::statements
