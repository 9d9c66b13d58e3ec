#include "common/module/access.hpp"
#include "discovery/trending/module.hpp"

namespace linli::trending {
namespace {

struct TrendingQuery {
  std::optional<Window> window;
};
BOOST_DESCRIBE_STRUCT(TrendingQuery, (), (window))

struct Readership {
  std::int64_t views = 0;  // One for each visitor in the window.
};
BOOST_DESCRIBE_STRUCT(Readership, (), (views))

using TrendingBlog = json::Merged<blogs::BlogView, Readership>;

Task<std::vector<TrendingBlog>> top_blogs(Service& trending, blogs::Service& blogs, blogs::Pages& pages,
                                          Window window, blogs::Reader reader) {
  constexpr Page shown{0, 10};
  const Ranking ranking = co_await trending.top(window);
  const auto cards = shown.of(co_await blogs.cards(list_of(ranking, &Place::blog)));
  auto listed = co_await pages.list(cards, reader);
  std::vector<TrendingBlog> top;
  top.reserve(cards.size());
  for (std::size_t i = 0; i < cards.size(); ++i) {
    top.push_back(
        {std::move(listed[i]), {.views = std::ranges::find(ranking, cards[i].id, &Place::blog)->visitors}});
  }
  co_return top;
}

}  // namespace

void add_routes(http::Routes& routes, Service& trending, blogs::Service& blogs, blogs::Pages& pages) {
  routes.add({"GET", "/blog/trending", Access::anyone, "The ten blogs that most people read in a window"},
             [&](const http::Caller& caller, const TrendingQuery& in) {
               return top_blogs(trending, blogs, pages, in.window.value_or(Window::live), caller.user);
             });
}

}  // namespace linli::trending
