#include <fmt/format.h>

#include "common/module/access.hpp"
#include "core/result.hpp"
#include "people/accounts/store.hpp"
#include "platform/http/routes.hpp"
#include "platform/sql/pool.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"
#include "social/favourites/module.hpp"
#include "social/favourites/store.hpp"

namespace linli::favourites {
namespace {

constexpr std::size_t max_favourites = 200;

// A refusal rolls the transaction back.
Result<> mark(sql::Connection& db, UserId user, ShopId shop) {
  if (!shops::store::find(db, shop)) return shops::no_such_shop();
  // One person's requests take turns on this lock, which makes the limit exact.
  if (!accounts::store::lock(db, user)) return accounts::no_such_user();
  store::add(db, user, shop);
  if (store::shops_of(db, user).size() <= max_favourites) return {};
  return refuse("too_many_favourites", fmt::format("最多收藏 {} 家店铺", max_favourites),
                fmt::format("You can have at most {} favourites", max_favourites));
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime) {
  using http::Caller;
  using OneShop = http::One<ShopId>;
  routes.add(
      {"PUT", "/shop/{id}/favourite", Access::user, "Mark a shop as a favourite"},
      [&](const Caller& caller, const OneShop& in) {
        return runtime.sql.transaction([&](sql::Connection& db) { return mark(db, *caller.user, in.id); });
      });
  routes.add({"DELETE", "/shop/{id}/favourite", Access::user, "Take the mark away"}, [&](const Caller& caller,
                                                                                         const OneShop& in) {
    return runtime.sql.transaction([&](sql::Connection& db) { store::remove(db, *caller.user, in.id); });
  });
  routes.add(
      {"GET", "/favourites", Access::user, "The ids of my favourite shops"},
      [&](const Caller& caller, const http::NoInput&) {
        return runtime.sql.read([&](sql::Connection& db) { return store::shops_of(db, *caller.user); });
      });
}

}  // namespace linli::favourites
