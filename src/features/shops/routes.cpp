#include "platform/http/routes.hpp"
#include "features/shops/service.hpp"

namespace linli::shops {
namespace {

using http::Access;
using http::Caller;

struct OneShop {
  ShopId id;
};
BOOST_DESCRIBE_STRUCT(OneShop, (), (id))

}  // namespace

void add_routes(http::Routes& routes, Service& shops) {
  routes.add({"GET", "/shop-type/list", Access::anyone, "The shop types, in display order"},
             [&](const Caller&, const http::NoInput&) { return shops.types(); });

  routes.add({"GET", "/shop/{id}", Access::anyone, "Read a shop", http::HotId::yes},
             [&](const Caller&, const OneShop& in) { return shops.read(in.id); });

  routes.add({"POST", "/shop", Access::admin, "Create a shop"},
             [&](const Caller&, const NewShop& in) { return shops.create(in); });

  routes.add({"PUT", "/shop", Access::admin, "Change the given members of a shop"},
             [&](const Caller&, const ShopEdit& in) { return shops.edit(in); });
}

}  // namespace linli::shops
