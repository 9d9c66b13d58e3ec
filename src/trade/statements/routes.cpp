#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "shops/merchants/staff.hpp"
#include "trade/statements/module.hpp"
#include "trade/statements/statements.hpp"

namespace linli::statements {

void add_routes(http::Routes& routes, const Runtime& runtime) {
  using http::Caller;
  routes.add({"GET", "/admin/shops/{id}/statement", Access::merchant,
              "What a shop sold, redeemed, refunded and is owed"},
             [&](const Caller& caller, const Period& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) -> Result<Statement> {
                 LINLI_TRY(staff::require(db, *caller.user, in.id, staff::Role::owner));
                 return statement_for(db, in, runtime.zone);
               });
             });
  routes.add({"POST", "/admin/shops/{id}/settlements", Access::admin, "Mark a period's statement as settled"},
             receipts::once(
                 runtime, [&](const Caller& caller, const Period& in, const receipts::Receipt<>& receipt) {
                   return runtime.sql.transaction([&](sql::Connection& db) {
                     return receipt.keep(db, settle(db, *caller.user, in, runtime.zone, runtime.clock.now()));
                   });
                 }));
}

}  // namespace linli::statements
