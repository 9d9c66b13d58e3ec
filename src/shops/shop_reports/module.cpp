#include "shops/shop_reports/module.hpp"

#include "shops/shop_reports/reports.hpp"

namespace linli::shop_reports {

Module install(const Runtime& runtime) {
  const ExportSection reported{.name = "shop_reports",
                               .columns = "shop_id, kind, note, created_at",
                               .rows = "FROM shop_report WHERE reporter_id = ?",
                               .key = "shop_id"};
  const Erasure erasure{.on_deleting = [](sql::Connection& db, const Leaver& leaver, UserId) {
    remove_all_by(db, leaver.user);
  }};
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime); },
      .follow_shop =
          [&](ShopId shop) {
            return runtime.sql.transaction(
                [shop](sql::Connection& db) { return remove_some_about(db, shop); });
          },
      .personal_data = {{reported}, erasure},
  };
}

}  // namespace linli::shop_reports
