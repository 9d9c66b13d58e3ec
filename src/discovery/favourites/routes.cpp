#include "platform/http/routes.hpp"
#include "common/module/access.hpp"
#include "discovery/favourites/module.hpp"
#include "discovery/favourites/store.hpp"
#include "platform/json/fields.hpp"

namespace linli::favourites {
namespace {

using http::Caller;
using Ids = Task<std::vector<std::int64_t>>;

void add_marking_routes(http::Routes& routes, const Runtime& runtime, Kind kind, const char* path) {
  using Subject = http::One<std::int64_t>;
  routes.add({"GET", path, Access::user, "Whether I have saved it"},
             [&runtime, kind](const Caller& caller, const Subject& in) {
               const Favourite one{*caller.user, kind, in.id};
               return runtime.sql.read([one](sql::Connection& db) { return store::has(db, one); });
             });
  routes.add({"PUT", path, Access::user, "Save it among my favourites"},
             [&runtime, kind](const Caller& caller, const Subject& in) {
               const Favourite one{*caller.user, kind, in.id};
               return runtime.sql.transaction([one](sql::Connection& db) { return store::add(db, one); });
             });
  routes.add({"DELETE", path, Access::user, "Take it out of my favourites"},
             [&runtime, kind](const Caller& caller, const Subject& in) {
               const Favourite one{*caller.user, kind, in.id};
               return runtime.sql.transaction([one](sql::Connection& db) { store::remove(db, one); });
             });
}

Ids saved(const Runtime& runtime, UserId user, Kind kind, const http::Paging& paging) {
  return runtime.sql.read([user, kind, page = runtime.page(paging)](sql::Connection& db) {
    return store::ids_of(db, user, kind, page);
  });
}

Task<std::vector<json::Encoded<shops::ShownShop>>> as_shops(Sources sources, Ids ids) {
  co_return co_await sources.shops.read_all(co_await std::move(ids));
}

Task<std::vector<vouchers::ListedDeal>> as_deals(Sources sources, Ids ids) {
  co_return co_await sources.offers.list(
      list_of(co_await std::move(ids), [](std::int64_t id) { return vouchers::Pick{.voucher = {id}}; }));
}

Task<std::vector<blogs::BlogView>> as_blogs(Sources sources, Ids ids, UserId reader) {
  auto cards = co_await sources.blogs.cards(
      list_of(co_await std::move(ids), [](std::int64_t id) { return BlogId{id}; }));
  co_return co_await sources.pages.list(std::move(cards), reader);
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Sources sources) {
  add_marking_routes(routes, runtime, Kind::shop, "/favourite/shop/{id}");
  add_marking_routes(routes, runtime, Kind::voucher, "/favourite/voucher/{id}");
  add_marking_routes(routes, runtime, Kind::blog, "/favourite/blog/{id}");

  routes.add({"GET", "/favourite/shops", Access::user, "My favourite shops, the latest first"},
             [&runtime, sources](const Caller& caller, const http::Paging& in) {
               return as_shops(sources, saved(runtime, *caller.user, Kind::shop, in));
             });
  routes.add({"GET", "/favourite/vouchers", Access::user, "My favourite deals, the latest first"},
             [&runtime, sources](const Caller& caller, const http::Paging& in) {
               return as_deals(sources, saved(runtime, *caller.user, Kind::voucher, in));
             });
  routes.add({"GET", "/favourite/blogs", Access::user, "My favourite blogs, the latest first"},
             [&runtime, sources](const Caller& caller, const http::Paging& in) {
               return as_blogs(sources, saved(runtime, *caller.user, Kind::blog, in), *caller.user);
             });
}

}  // namespace linli::favourites
