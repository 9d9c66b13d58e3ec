#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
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

Task<Result<json::Encoded<Shop>>> view(Service& shops, views::Service& views, ShopId id,
                                       views::Visitor visitor) {
  auto shop = co_await shops.read(id);
  if (shop) views.note_shop(id, visitor);
  co_return shop;
}

Task<Pins> pins_in(const Runtime& runtime, const MapView& map) {
  return runtime.caches.loads().read([&](sql::Connection& db) {
    return choose_pins(store::within(db, map), map, runtime.zone.time_of_day(runtime.clock.now()));
  });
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

void add_routes(http::Routes& routes, const Runtime& runtime, Service& shops, views::Service& views) {
  add_type_routes(routes, runtime, shops.types());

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

  routes.add({"GET", "/admin/shops", Access::merchant, "The shops that I manage"},
             [&](const Caller& caller, const ShopFilter& in) { return shops.managed_by(*caller.user, in); });
  routes.add({"POST", "/shop", Access::admin, "Create a shop"},
             receipts::once(runtime, [&](const Caller& caller, const NewShop& in,
                                         const receipts::Receipt<ShopId>& receipt) {
               return shops.create(*caller.user, in, receipt);
             }));

  routes.add({"PUT", "/shop", Access::merchant,
              "Change the given members of a shop; only an admin changes sold, comments and score"},
             [&](const Caller& caller, const ShopEdit& in) { return shops.edit(*caller.user, in); });
}

}  // namespace linli::shops
