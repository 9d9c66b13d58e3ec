#include "social/footprints/module.hpp"

#include "social/footprints/store.hpp"

namespace linli::footprints {
namespace {

bool erase_some(sql::Connection& db, const Leaver& leaver) {
  return store::remove_all_of(db, leaver.user);
}

}  // namespace

Module install(const Runtime& runtime) {
  const ExportSection marked{.name = "footprints",
                             .columns = "shop_id",
                             .rows = "FROM footprint WHERE user_id = ?",
                             .key = "shop_id"};
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime); },
      .personal_data = {{marked}, {.erase_some = erase_some}},
  };
}

}  // namespace linli::footprints
