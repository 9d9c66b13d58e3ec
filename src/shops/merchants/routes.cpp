#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "shops/merchants/applications.hpp"
#include "shops/merchants/module.hpp"
#include "shops/merchants/team.hpp"

namespace linli::merchants {
namespace {

struct NewCashier {
  ShopId id;
  json::Text<1, 32> phone;
};
BOOST_DESCRIBE_STRUCT(NewCashier, (), (id, phone))

struct OneMember {
  ShopId id;
  UserId user_id;
};
BOOST_DESCRIBE_STRUCT(OneMember, (), (id, user_id))

Task<Result<std::optional<ShopId>>> decide_and_show(Runtime runtime, shops::Service& shops, UserId admin,
                                                    Decision decision,
                                                    receipts::Receipt<std::optional<ShopId>> receipt) {
  const auto shop = co_await runtime.sql.transaction([&](sql::Connection& db) {
    return receipt.keep(db, decide(db, admin, decision, runtime.clock.now()));
  });
  if (shop && *shop) co_await shops.invalidate(**shop);
  co_return shop;
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, shops::Service& shops) {
  using http::Caller;
  using receipts::Receipt;
  using sql::Connection;

  routes.add({"POST", "/merchant/applications", Access::user,
              "Apply to claim the shop with that shopId, or to open the one described"},
             receipts::once(runtime, [&](const Caller& caller, const NewApplication& in,
                                         const Receipt<ApplicationId>& receipt) {
               return runtime.sql.transaction([&](Connection& db) {
                 return receipt.keep(db, submit(db, *caller.user, in, runtime.clock.now()));
               });
             }));

  routes.add({"GET", "/merchant/applications", Access::user, "My applications, newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               return runtime.sql.read(
                   [&](Connection& db) { return applications_of(db, *caller.user, runtime.page(in)); });
             });

  routes.add({"GET", "/admin/applications", Access::admin, "Applications to open or claim a shop"},
             [&](const Caller& caller, const ApplicationFilter& in) {
               return runtime.reports.read(*caller.user, [&](Connection& db) {
                 return Result<sql::Table<ApplicationRow>>(application_table(db, in, runtime.page(in, 20)));
               });
             });
  routes.add({"PUT", "/admin/applications/{id}", Access::admin,
              "Approve an application, which gives the shop's id, or reject it"},
             receipts::once(runtime, [&](const Caller& caller, const Decision& in,
                                         const Receipt<std::optional<ShopId>>& receipt) {
               return decide_and_show(runtime, shops, *caller.user, in, receipt);
             }));

  routes.add({"GET", "/merchant/shops", Access::user, "The shops where I work, with my role"},
             [&](const Caller& caller, const http::NoInput&) {
               return runtime.sql.read([&](Connection& db) { return workplaces_of(db, *caller.user); });
             });

  routes.add(
      {"GET", "/shop/{id}/owned", Access::anyone, "Whether a shop has an owner; otherwise it can be claimed"},
      [&](const Caller&, const http::One<ShopId>& in) {
        return runtime.caches.loads().read(
            [&](Connection& db) { return !staff::owners_of(db, in.id).empty(); });
      });

  routes.add({"GET", "/shop/{id}/staff", Access::merchant, "Who works at my shop"},
             [&](const Caller& caller, const http::One<ShopId>& in) {
               return runtime.reports.read(*caller.user,
                                           [&](Connection& db) { return team_of(db, *caller.user, in.id); });
             });

  routes.add({"POST", "/shop/{id}/staff", Access::merchant,
              "Make the person with that phone a cashier, who can only redeem"},
             receipts::once(
                 runtime, [&](const Caller& caller, const NewCashier& in, const Receipt<UserId>& receipt) {
                   return runtime.sql.transaction([&](Connection& db) {
                     return receipt.keep(
                         db, add_cashier(db, *caller.user, in.id, in.phone.value, runtime.clock.now()));
                   });
                 }));

  routes.add({"DELETE", "/shop/{id}/staff/{userId}", Access::staff,
              "Remove a cashier, or resign as one; an admin can remove an owner"},
             [&](const Caller& caller, const OneMember& in) {
               return runtime.sql.transaction([&](Connection& db) {
                 return remove_member(db, *caller.user, in.id, in.user_id, runtime.clock.now());
               });
             });
}

}  // namespace linli::merchants
