#include "social/favourites/module.hpp"

#include "social/favourites/store.hpp"

namespace linli::favourites {
namespace {

bool erase_some(sql::Connection& db, const Leaver& leaver) {
  return store::remove_all_of(db, leaver.user);
}

}  // namespace

Module install(const Runtime& runtime) {
  const ExportSection marked{.name = "favourites",
                             .columns = "shop_id",
                             .rows = "FROM favourite WHERE user_id = ?",
                             .key = "shop_id"};
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime); },
      .personal_data = {{marked}, {.erase_some = erase_some}},
  };
}

}  // namespace linli::favourites
