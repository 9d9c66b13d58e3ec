#include <fmt/format.h>

#include "common/module/access.hpp"
#include "core/result.hpp"
#include "people/accounts/store.hpp"
#include "platform/http/routes.hpp"
#include "platform/sql/pool.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"
#include "social/footprints/module.hpp"
#include "social/footprints/store.hpp"

namespace linli::footprints {
namespace {

constexpr std::size_t max_footprints = 200;

// A refusal rolls the transaction back.
Result<> mark(sql::Connection& db, UserId user, ShopId shop) {
  if (!shops::store::find(db, shop)) return shops::no_such_shop();
  // One person's requests take turns on this lock, which makes the limit exact.
  if (!accounts::store::lock(db, user)) return accounts::no_such_user();
  store::add(db, user, shop);
  if (store::shops_of(db, user).size() <= max_footprints) return {};
  return refuse("too_many_footprints", fmt::format("最多标记 {} 家店铺", max_footprints),
                fmt::format("You can have at most {} footprints", max_footprints));
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime) {
  using http::Caller;
  using OneShop = http::One<ShopId>;
  routes.add(
      {"PUT", "/shop/{id}/footprint", Access::user, "Mark a shop as one that I have been to"},
      [&](const Caller& caller, const OneShop& in) {
        return runtime.sql.transaction([&](sql::Connection& db) { return mark(db, *caller.user, in.id); });
      });
  routes.add({"DELETE", "/shop/{id}/footprint", Access::user, "Take the mark away"}, [&](const Caller& caller,
                                                                                         const OneShop& in) {
    return runtime.sql.transaction([&](sql::Connection& db) { store::remove(db, *caller.user, in.id); });
  });
  routes.add(
      {"GET", "/footprints", Access::user, "The ids of the shops that I have been to"},
      [&](const Caller& caller, const http::NoInput&) {
        return runtime.sql.read([&](sql::Connection& db) { return store::shops_of(db, *caller.user); });
      });
}

}  // namespace linli::footprints
