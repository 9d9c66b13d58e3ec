#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "people/accounts/store.hpp"
#include "shops/shops/duplicates.hpp"
#include "shops/shops/hours.hpp"
#include "shops/shops/module.hpp"
#include "shops/shops/store.hpp"

namespace linli::shops {
namespace {

using http::Caller;

struct NameQuery : http::Paging {
  std::optional<json::Text<0, 128>> name;
};
BOOST_DESCRIBE_STRUCT(NameQuery, (http::Paging), (name))

struct ShopQuery {
  ShopId id;
  std::optional<bool> preview;
};
BOOST_DESCRIBE_STRUCT(ShopQuery, (), (id, preview))

struct Closing {
  ShopId id;
  Reason reason;
};
BOOST_DESCRIBE_STRUCT(Closing, (), (id, reason))

struct NamedPlace {
  Name name;
  Longitude x;
  Latitude y;
};
BOOST_DESCRIBE_STRUCT(NamedPlace, (), (name, x, y))

struct HoursQuery {
  std::optional<Hours> text;
  std::optional<HoursOf> kind;
};
BOOST_DESCRIBE_STRUCT(HoursQuery, (), (text, kind))

struct Understood {
  std::optional<Week> week;
};
BOOST_DESCRIBE_STRUCT(Understood, (), (week))

Task<Understood> understand(HoursQuery query) {
  co_return Understood{
      parse_hours(json::value_if_given(query.text).value_or(""), query.kind.value_or(HoursOf::shop))};
}

Task<std::vector<Duplicate>> duplicates_for(const Runtime& runtime, std::optional<UserId> viewer,
                                            const NamedPlace& shop) {
  return runtime.caches.loads().read([viewer, &shop](sql::Connection& db) {
    const bool is_admin = viewer && accounts::store::is_admin(db, *viewer);
    return duplicates_of(db, shop.name.value, {shop.x.value, shop.y.value},
                         is_admin ? Suspended::included : Suspended::left_out);
  });
}

Task<Result<json::Encoded<ShownShop>>> view(Service& shops, views::Service& views, ShopId id,
                                            views::Visitor visitor) {
  auto shop = co_await shops.read(id);
  if (shop) views.note_shop(id, visitor);
  co_return shop;
}

Task<Pins> pins_in(const Runtime& runtime, const MapView& map) {
  return runtime.caches.loads().read([&](sql::Connection& db) {
    return choose_pins(store::within(db, map), map, WeekTime::of(runtime.clock.now(), runtime.zone));
  });
}

void add_life_routes(http::Routes& routes, Life& life) {
  routes.add({"PUT", "/admin/shops/{id}/status", Access::admin, "Suspend, close or reopen a shop"},
             [&](const Caller& caller, const StatusChange& in) { return life.set_status(*caller.user, in); });
  routes.add({"PUT", "/shop/{id}/closed", Access::merchant,
              "Close a shop of mine, which gives back what it has sold"},
             [&](const Caller& caller, const Closing& in) {
               return life.set_status(*caller.user,
                                      {.id = in.id, .status = Status::closed, .reason = in.reason});
             });
  routes.add({"POST", "/admin/shops/{id}/merge", Access::admin, "Merge a duplicate into another shop"},
             [&](const Caller& caller, const Merger& in) { return life.merge(*caller.user, in); });
}

void add_type_routes(http::Routes& routes, const Runtime& runtime, Types& types) {
  routes.add({"GET", "/shop-type/list", Access::anyone, "The shop types, in display order"},
             [&](const Caller&, const http::NoInput&) { return types.all(); });
  routes.add({"POST", "/shop-type", Access::admin, "Create a shop type"},
             receipts::once(runtime, [&](const Caller& caller, const NewShopType& in,
                                         const receipts::Receipt<ShopTypeId>& receipt) {
               return types.create(*caller.user, in, receipt);
             }));
  routes.add({"PUT", "/shop-type/{id}", Access::admin, "Change the given members of a shop type"},
             [&](const Caller& caller, const ShopTypeEdit& in) { return types.edit(*caller.user, in); });
  routes.add({"DELETE", "/shop-type/{id}", Access::admin, "Delete a shop type that no shop has"},
             [&](const Caller& caller, const http::One<ShopTypeId>& in) {
               return types.remove(*caller.user, in.id);
             });
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Service& shops, Life& life,
                views::Service& views) {
  add_type_routes(routes, runtime, shops.types());
  add_life_routes(routes, life);
  routes.add({"GET", "/hours", Access::anyone, "How a text of hours is understood; no week if it is not"},
             [](const Caller&, const HoursQuery& in) { return understand(in); });
  routes.add(
      {"GET", "/shop/duplicates", Access::anyone, "Shops with a like name within 200 metres"},
      [&](const Caller& caller, const NamedPlace& in) { return duplicates_for(runtime, caller.user, in); });

  routes.add({"GET", "/shop/{id}", Access::anyone,
              "Read a shop; unless it is a preview, that counts as a view", http::Trait::hot_id},
             [&](const Caller& caller, const ShopQuery& in) {
               return in.preview == true ? shops.read(in.id)
                                         : view(shops, views, in.id, views.visitor_of(caller));
             });

  routes.add({"GET", "/shop/of/type", Access::anyone,
              "Shops of a type; with x and y, those within the radius, with their distance in metres",
              http::Trait::search},
             [&](const Caller&, const TypeQuery& in) { return shops.of_type(in); });
  routes.add({"GET", "/shop/in/view", Access::anyone,
              "How many shops of a type lie within a map's edges, and the 500 nearest its centre"},
             [&](const Caller&, const MapView& in) { return pins_in(runtime, in); });

  routes.add(
      {"GET", "/shop/of/name", Access::anyone, "Shops whose name contains the text, in any letter case",
       http::Trait::search},
      [&](const Caller&, const NameQuery& in) { return shops.named(in.name ? in.name->value : "", in); });

  routes.add({"GET", "/admin/shops", Access::book_reader, "The shops that I manage"},
             [&](const Caller& caller, const ShopFilter& in) { return shops.managed_by(*caller.user, in); });
  routes.add({"POST", "/shop", Access::admin, "Create a shop"},
             receipts::once(runtime, [&](const Caller& caller, const NewShop& in,
                                         const receipts::Receipt<ShopId>& receipt) {
               return shops.create(*caller.user, in, receipt);
             }));

  routes.add(
      {"PUT", "/shop", Access::merchant,
       "Change the given members of a shop; an owner's new name waits for approval, and only an admin changes sold, comments and score"},
      [&](const Caller& caller, const ShopEdit& in) { return shops.edit(*caller.user, in); });
}

}  // namespace linli::shops
