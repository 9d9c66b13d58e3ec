#include "platform/http/routes.hpp"
#include "common/module/access.hpp"
#include "platform/json/fields.hpp"
#include "trade/bills/module.hpp"
#include "trade/bills/store.hpp"

namespace linli::bills {
namespace {

struct Which {
  json::Text<1, 16> provider;
  Day day;
};
BOOST_DESCRIBE_STRUCT(Which, (), (provider, day))

Task<Result<Bill>> summary_of(Task<Result<Matched>> matching) {
  const Result<Matched> matched = co_await std::move(matching);
  if (!matched) co_return std::unexpected(matched.error());
  co_return matched->bill;
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Service& bills) {
  using http::Caller;
  routes.add(
      {"GET", "/admin/bills", Access::finance, "The providers' bills that have been matched, newest first"},
      [&](const Caller& caller, const http::Paging& in) {
        return runtime.reports.read(*caller.user, [&](sql::Connection& db) -> Result<sql::Table<Bill>> {
          return store::table(db, runtime.page(in, 20));
        });
      });
  routes.add(
      {"POST", "/admin/bills/{provider}/{day}/check", Access::finance, "Fetch a day's bill and match it"},
      [&](const Caller& caller, const Which& in) {
        return summary_of(bills.check(*caller.user, in.provider.value, in.day));
      });
  routes.add({"POST", "/admin/bills/{provider}/{day}", Access::finance,
              "Match the provider's file that is the body", http::Trait::file},
             [&](const Caller& caller, const Which& in) {
               return summary_of(
                   bills.check_upload(*caller.user, in.provider.value, in.day, caller.request.whole_body()));
             });
}

}  // namespace linli::bills
