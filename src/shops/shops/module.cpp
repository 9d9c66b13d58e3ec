#include "shops/shops/module.hpp"

#include "shops/shops/store.hpp"

namespace linli::shops {

Module install(const Runtime& runtime, Service& shops, Life& life, views::Service& views) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, shops, life, views); },
      .listeners = {events::listen(store::shop_changed, shops, &Service::refresh),
                    events::listen(store::standing_changed, life, &Life::on_standing_changed),
                    events::listen(store::types_changed, shops.types(), &Types::on_changed)},
      .jobs = {{.name = "indexing the shops",
                .pause = lock::Refill::pause,
                .run = [&] { return shops.rebuild_index_if_needed(); }}},
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::shops
