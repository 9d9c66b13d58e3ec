#include "common/module/access.hpp"
#include "discovery/search/module.hpp"
#include "discovery/search/nearby_deals.hpp"

namespace linli::search {
namespace {

struct HotQuery {
  std::optional<std::int64_t> days;
};
BOOST_DESCRIBE_STRUCT(HotQuery, (), (days))

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Parts parts) {
  using http::Caller;

  routes.add({"GET", "/search", Access::anyone,
              "Shops, vouchers and blogs that have every word, best first, or else the closest",
              http::Trait::search},
             [parts](const Caller& caller, const SearchQuery& in) {
               return parts.searches.search(in, caller.user, parts.views.visitor_of(caller));
             });
  routes.add({"GET", "/search/suggest", Access::anyone,
              "Up to eight types, shops and vouchers for what is being typed"},
             [parts](const Caller&, const Words& in) { return parts.searches.suggest(in); });
  routes.add({"GET", "/voucher/nearby", Access::anyone, "The deals that can be bought now within the radius",
              http::Trait::search},
             [&runtime, parts](const Caller&, const NearbyQuery& in) {
               return nearby_deals(runtime, parts.catalogue, parts.offers, in);
             });
  routes.add(
      {"GET", "/search/hot", Access::anyone, "The eight most searched terms of today, or of three days"},
      [parts](const Caller&, const HotQuery& in) {
        return parts.searches.hot_searches(in.days.value_or(1));
      });
}

}  // namespace linli::search
