#include "platform/http/routes.hpp"

#include "discovery/search/service.hpp"

namespace linli::discovery {
namespace {

struct TrendingQuery {
  std::optional<trending::Window> window;
};
BOOST_DESCRIBE_STRUCT(TrendingQuery, (), (window))

struct HotQuery {
  std::optional<std::int64_t> days;
};
BOOST_DESCRIBE_STRUCT(HotQuery, (), (days))

}  // namespace

void add_routes(http::Routes& routes, Service& discovery, views::Service& views) {
  using http::Access;
  using http::Caller;

  routes.add(
      {"GET", "/search", Access::anyone, "Shops and blogs that contain every word", http::Trait::search},
      [&](const Caller& caller, const SearchQuery& in) {
        return discovery.search(in, caller.user, views.visitor_of(caller));
      });
  routes.add(
      {"GET", "/search/hot", Access::anyone, "The eight most searched terms of today, or of three days"},
      [&](const Caller&, const HotQuery& in) { return discovery.hot_searches(in.days.value_or(1)); });
  routes.add({"GET", "/blog/trending", Access::anyone, "The ten blogs that most people read in a window"},
             [&](const Caller& caller, const TrendingQuery& in) {
               return discovery.trending(in.window.value_or(trending::Window::live), caller.user);
             });
}

}  // namespace linli::discovery
