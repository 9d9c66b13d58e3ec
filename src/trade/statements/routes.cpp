#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "shops/merchants/staff.hpp"
#include "trade/statements/module.hpp"
#include "trade/statements/money_terms.hpp"
#include "trade/statements/payouts.hpp"

namespace linli::statements {
namespace {

using http::Caller;

struct LastDay {
  Day to;
};
BOOST_DESCRIBE_STRUCT(LastDay, (), (to))

struct References {
  PayoutRunId id;
  std::vector<payouts::Reference> references;
};
BOOST_DESCRIBE_STRUCT(References, (), (id, references))

Result<http::Response> bank_download(sql::Connection& db, PayoutRunId run, bool in_english) {
  auto file = payouts::bank_file(db, run, in_english);
  if (!file) return std::unexpected(file.error());
  return http::Response{.content_type = "text/csv; charset=utf-8",
                        .headers = "Content-Disposition: attachment; filename=\"payouts-" +
                                   std::to_string(run.value) + ".csv\"\r\n",
                        .body = std::move(*file)};
}

void add_statement_routes(http::Routes& routes, const Runtime& runtime) {
  routes.add({"GET", "/admin/shops/{id}/statement", Access::book_reader,
              "What a shop sold, redeemed, refunded and is owed"},
             [&](const Caller& caller, const Period& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) -> Result<Statement> {
                 LINLI_TRY(staff::require(db, *caller.user, in.id, Access::book_reader));
                 return statement_for(db, in, runtime.zone);
               });
             });
  routes.add({"GET", "/admin/shops/{id}/ledger", Access::book_reader,
              "The entries behind a figure of that statement"},
             [&](const Caller& caller, const FigureQuery& in) {
               return runtime.reports.read(
                   *caller.user, [&](sql::Connection& db) -> Result<sql::Table<TitledEntry>> {
                     LINLI_TRY(staff::require(db, *caller.user, in.id, Access::book_reader));
                     return entries_behind(db, in, runtime.zone, runtime.page(in, 20));
                   });
             });
  routes.add(
      {"POST", "/admin/shops/{id}/settlements", Access::finance, "Mark a period's statement as settled"},
      receipts::once(
          runtime, [&](const Caller& caller, const Period& in, const receipts::Receipt<>& receipt) {
            return runtime.sql.transaction([&](sql::Connection& db) {
              return receipt.keep(db, settle(db, *caller.user, in, runtime.zone, runtime.clock.now()));
            });
          }));
  routes.add(
      {"GET", "/admin/merchants/{id}/money", Access::book_reader, "A merchant's commission and accounts"},
      [&](const Caller& caller, const http::One<MerchantId>& in) {
        return runtime.reports.read(*caller.user,
                                    [&](sql::Connection& db) { return show_terms(db, *caller.user, in.id); });
      });
  routes.add({"PUT", "/admin/merchants/{id}/money", Access::finance,
              "Replace them; orders keep the rate that they have"},
             [&](const Caller& caller, const NewTerms& in) {
               return runtime.sql.transaction([&](sql::Connection& db) {
                 return change_terms(db, *caller.user, in, runtime.clock.now());
               });
             });
}

void add_payout_routes(http::Routes& routes, const Runtime& runtime) {
  routes.add({"GET", "/admin/payouts/due", Access::finance, "What a run up to that day would pay"},
             [&](const Caller& caller, const LastDay& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return payouts::preview(db, in.to, runtime.zone, runtime.clock.now());
               });
             });
  routes.add({"POST", "/admin/payouts", Access::finance,
              "Pay every merchant what it earned up to that day; a repeat gives the same run"},
             receipts::once(runtime, [&](const Caller& caller, const payouts::NewRun& in,
                                         const receipts::Receipt<PayoutRunId>& receipt) {
               return runtime.sql.transaction([&](sql::Connection& db) {
                 return receipt.keep(db,
                                     payouts::run(db, *caller.user, in, runtime.zone, runtime.clock.now()));
               });
             }));
  routes.add({"GET", "/admin/payouts", Access::finance, "The payout runs, newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               return runtime.reports.read(*caller.user,
                                           [&](sql::Connection& db) -> Result<sql::Table<payouts::Run>> {
                                             return payouts::run_table(db, runtime.page(in, 20));
                                           });
             });
  routes.add({"GET", "/admin/payouts/{id}", Access::finance, "The payouts of one run"},
             [&](const Caller& caller, const http::PagesOf<PayoutRunId>& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return payouts::payout_table(db, in.id, runtime.page(in, 20));
               });
             });
  routes.add(
      {"GET", "/admin/payouts/{id}/bank.csv", Access::finance, "Those that wait for their transfer, as CSV"},
      [&](const Caller& caller, const http::One<PayoutRunId>& in) {
        return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
          return bank_download(db, in.id, caller.request.wants_english);
        });
      });
  routes.add({"PUT", "/admin/payouts/{id}/references", Access::finance,
              "Record the bank's references, which marks those as paid"},
             [&](const Caller& caller, const References& in) {
               return runtime.sql.transaction([&](sql::Connection& db) {
                 return payouts::record(db, *caller.user, in.id, in.references, runtime.clock.now());
               });
             });
  routes.add({"POST", "/admin/payouts/{id}/void", Access::finance,
              "Cancel one whose transfer failed; its amount is owed again"},
             [&](const Caller& caller, const payouts::Voiding& in) {
               return runtime.sql.transaction([&](sql::Connection& db) {
                 return payouts::cancel(db, *caller.user, in, runtime.clock.now());
               });
             });
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime) {
  add_statement_routes(routes, runtime);
  add_payout_routes(routes, runtime);
}

}  // namespace linli::statements
