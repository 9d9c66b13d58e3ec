#include "discovery/favourites/module.hpp"

#include "discovery/favourites/store.hpp"
#include "shops/shops/life.hpp"

namespace linli::favourites {

Module install(const Runtime& runtime, Sources sources) {
  const ExportSection saved{.name = "favourites",
                            .columns = "id, kind, subject_id",
                            .rows = "FROM favourite WHERE user_id = ?",
                            .key = "id"};
  const auto erase_some = [](sql::Connection& db, const Leaver& leaver) {
    return store::remove_all_of(db, leaver.user);
  };
  return {
      .routes = [&runtime, sources](http::Routes& routes) { add_routes(routes, runtime, sources); },
      .follow_shop = shops::when_merged(runtime, store::move_some),
      .personal_data = {{saved}, {.erase_some = erase_some}},
  };
}

}  // namespace linli::favourites
