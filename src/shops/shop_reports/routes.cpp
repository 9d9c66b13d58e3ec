#include "platform/http/routes.hpp"
#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "shops/shop_reports/module.hpp"
#include "shops/shop_reports/reports.hpp"

namespace linli::shop_reports {

void add_routes(http::Routes& routes, const Runtime& runtime) {
  using http::Caller;
  routes.add({"POST", "/shop/{id}/reports", Access::user,
              "Tell the admins that a shop has closed, has moved or is wrong"},
             receipts::once(
                 runtime, [&](const Caller& caller, const NewReport& in, const receipts::Receipt<>& receipt) {
                   return runtime.sql.transaction([&](sql::Connection& db) {
                     return receipt.keep(db, submit(db, *caller.user, in, runtime.clock.now()));
                   });
                 }));
  routes.add({"GET", "/admin/shop-reports", Access::moderator,
              "What shoppers have reported about shops, newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return Result<sql::Table<ReportRow>>(report_table(db, runtime.page(in, 20)));
               });
             });
  routes.add({"DELETE", "/admin/shop-reports/{id}", Access::moderator, "Dismiss one of those"},
             [&](const Caller& caller, const http::One<ShopReportId>& in) {
               return runtime.sql.transaction(
                   [&](sql::Connection& db) { dismiss(db, *caller.user, in.id, runtime.clock.now()); });
             });
}

}  // namespace linli::shop_reports
