#include "discovery/for_you/module.hpp"

namespace linli::for_you {

Module install(Service& picks, views::Service& views) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, picks, views); },
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::for_you
