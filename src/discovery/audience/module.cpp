#include "discovery/audience/module.hpp"

namespace linli::audience {

Module install(const Runtime& runtime, views::Service& views) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, views); },
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::audience
