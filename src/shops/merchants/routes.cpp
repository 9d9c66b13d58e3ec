#include "platform/http/routes.hpp"
#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "shops/merchants/applying.hpp"
#include "shops/merchants/changes.hpp"
#include "shops/merchants/deciding.hpp"
#include "shops/merchants/listing.hpp"
#include "shops/merchants/module.hpp"
#include "shops/merchants/team.hpp"

namespace linli::merchants {
namespace {

using http::Caller;
using receipts::Receipt;
using sql::Connection;

struct OneMember {
  ShopId id;
  UserId user_id;
};
BOOST_DESCRIBE_STRUCT(OneMember, (), (id, user_id))

// One transaction, which names the shops whose standing it has changed.
template <class T>
using Write = std::function<Result<T>(Connection&, Time now, ChangedShops& changed)>;

template <class T>
Task<Result<T>> write_and_follow(Runtime runtime, shops::Life& life, Write<T> write) {
  ChangedShops changed;
  auto outcome = co_await runtime.sql.transaction(
      [&](Connection& db) { return write(db, runtime.clock.now(), changed); });
  if (outcome) co_await life.take_effect(std::move(changed));
  co_return outcome;
}

Task<Result<>> change_shops(const Runtime& runtime, shops::Life& life,
                            std::function<Result<ChangedShops>(Connection&, Time)> write) {
  return write_and_follow<void>(
      runtime, life, [write = std::move(write)](Connection& db, Time now, ChangedShops& changed) -> Result<> {
        const auto written = write(db, now);
        if (!written) return std::unexpected(written.error());
        changed = *written;
        return {};
      });
}

void add_application_routes(http::Routes& routes, const Runtime& runtime, shops::Life& life) {
  using FirstShop = std::optional<ShopId>;
  routes.add(
      {"POST", "/merchant/applications", Access::user,
       "Apply to claim the shop with that shopId or to open the one described, and for further branches"},
      receipts::once(runtime, [&](const Caller& caller, const NewApplication& in,
                                  const Receipt<ApplicationId>& receipt) {
        return runtime.sql.transaction([&](Connection& db) {
          return receipt.keep(db, submit(db, *caller.user, in, runtime.clock.now(), runtime.zone));
        });
      }));
  routes.add({"GET", "/merchant/applications", Access::user, "My applications, newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               return runtime.sql.read(
                   [&](Connection& db) { return applications::by(db, *caller.user, runtime.page(in)); });
             });
  routes.add(
      {"GET", "/admin/applications", Access::admin, "Applications for shops, new names and new licences"},
      [&](const Caller& caller, const ApplicationFilter& in) {
        return runtime.reports.read(*caller.user, [&](Connection& db) {
          return Result<sql::Table<ApplicationRow>>(application_table(db, in, runtime.page(in, 20)));
        });
      });
  routes.add({"PUT", "/admin/applications/{id}", Access::admin,
              "Approve an application, which gives its first shop's id, or reject it"},
             receipts::once(runtime, [&](const Caller& caller, const Decision& in,
                                         const Receipt<FirstShop>& receipt) {
               return write_and_follow<FirstShop>(
                   runtime, life, [&](Connection& db, Time now, ChangedShops& changed) -> Result<FirstShop> {
                     const auto decided = decide(db, *caller.user, in, now);
                     if (!decided) return std::unexpected(decided.error());
                     changed = decided->changed;
                     return receipt.keep(db, decided->shop);
                   });
             }));
}

void add_merchant_routes(http::Routes& routes, const Runtime& runtime, shops::Life& life) {
  routes.add({"GET", "/shop/{id}/merchant", Access::anyone,
              "A shop's licence and its merchant's open branches; no data without a merchant"},
             [&](const Caller&, const http::One<ShopId>& in) {
               return runtime.caches.loads().read([&](Connection& db) { return merchant_of(db, in.id); });
             });
  routes.add(
      {"GET", "/shop/{id}/owned", Access::anyone, "Whether a shop has an owner; otherwise it can be claimed"},
      [&](const Caller&, const http::One<ShopId>& in) {
        return runtime.caches.loads().read(
            [&](Connection& db) { return !staff::owners_of(db, in.id).empty(); });
      });
  routes.add(
      {"GET", "/admin/merchants", Access::book_reader, "The merchants that I manage"},
      [&](const Caller& caller, const MerchantFilter& in) {
        return runtime.reports.read(*caller.user, [&](Connection& db) {
          return Result<sql::Table<MerchantRow>>(merchant_table(db, *caller.user, in, runtime.page(in, 20)));
        });
      });
  routes.add({"PUT", "/admin/merchants/{id}/licence", Access::merchant,
              "Change a merchant's licence; an owner's change waits for approval"},
             [&](const Caller& caller, const LicenceChange& in) {
               return runtime.sql.transaction([&](Connection& db) {
                 return change_licence(db, *caller.user, in, runtime.clock.now(), runtime.zone);
               });
             });
  routes.add({"PUT", "/admin/shops/{id}/merchant", Access::admin,
              "Move a shop to another merchant, or to one of its own"},
             [&](const Caller& caller, const Move& in) {
               return change_shops(runtime, life, [&](Connection& db, Time now) {
                 return move_shop(db, *caller.user, in, now);
               });
             });
}

void add_staff_routes(http::Routes& routes, const Runtime& runtime, shops::Life& life) {
  routes.add({"GET", "/merchant/shops", Access::user, "The shops where I work, with my role"},
             [&](const Caller& caller, const http::NoInput&) {
               return runtime.sql.read([&](Connection& db) { return workplaces_of(db, *caller.user); });
             });
  routes.add({"GET", "/shop/{id}/staff", Access::merchant, "Who works at my shop"},
             [&](const Caller& caller, const http::One<ShopId>& in) {
               return runtime.reports.read(*caller.user,
                                           [&](Connection& db) { return team_of(db, *caller.user, in.id); });
             });
  routes.add(
      {"POST", "/shop/{id}/staff", Access::merchant,
       "Make the person with that phone a cashier, who can only redeem; an admin can add an owner"},
      receipts::once(runtime, [&](const Caller& caller, const NewMember& in, const Receipt<UserId>& receipt) {
        return write_and_follow<UserId>(
            runtime, life, [&](Connection& db, Time now, ChangedShops& changed) -> Result<UserId> {
              const auto hired = add_member(db, *caller.user, in, now);
              if (!hired) return std::unexpected(hired.error());
              changed = hired->changed;
              return receipt.keep(db, hired->user);
            });
      }));
  routes.add({"DELETE", "/shop/{id}/staff/{userId}", Access::staff,
              "Remove a cashier, or resign as one; an admin can remove an owner"},
             [&](const Caller& caller, const OneMember& in) {
               return change_shops(runtime, life, [&](Connection& db, Time now) {
                 return remove_member(db, *caller.user, in.id, in.user_id, now);
               });
             });
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, shops::Life& life) {
  add_application_routes(routes, runtime, life);
  add_merchant_routes(routes, runtime, life);
  add_staff_routes(routes, runtime, life);
}

}  // namespace linli::merchants
