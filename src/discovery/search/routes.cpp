#include "common/module/access.hpp"
#include "discovery/search/module.hpp"

namespace linli::search {
namespace {

struct HotQuery {
  std::optional<std::int64_t> days;
};
BOOST_DESCRIBE_STRUCT(HotQuery, (), (days))

}  // namespace

void add_routes(http::Routes& routes, Service& searches, views::Service& views) {
  using http::Caller;

  routes.add(
      {"GET", "/search", Access::anyone, "Shops and blogs that contain every word", http::Trait::search},
      [&](const Caller& caller, const SearchQuery& in) {
        return searches.search(in, caller.user, views.visitor_of(caller));
      });
  routes.add(
      {"GET", "/search/hot", Access::anyone, "The eight most searched terms of today, or of three days"},
      [&](const Caller&, const HotQuery& in) { return searches.hot_searches(in.days.value_or(1)); });
}

}  // namespace linli::search
