#include "discovery/banners/module.hpp"

namespace linli::banners {

Module install(const Runtime& runtime, Service& banners) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, banners); },
      .listeners = {events::listen(store::banner_changed, banners, &Service::invalidate)},
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::banners
