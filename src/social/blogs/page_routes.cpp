#include "platform/http/routes.hpp"

#include "social/blogs/hot_ranking.hpp"
#include "social/blogs/pages.hpp"

namespace linli::blog_pages {

void add_routes(http::Routes& routes, Service& pages, views::Service& views) {
  using http::Access;
  using http::Caller;
  using OneBlog = http::One<BlogId>;

  routes.add({"GET", "/blog/{id}", Access::anyone, "Read a blog"},
             [&](const Caller& caller, const OneBlog& in) {
               return pages.detail(in.id, caller.user, views.visitor_of(caller));
             });

  routes.add({"GET", "/blog/hot", Access::anyone, "The most liked blogs; among equals, the newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               // Its first page is the home screen.
               if (in.page(1, 1).skip == 0) views.note_home(views.visitor_of(caller));
               return pages.most_liked_text(in, caller.user);
             });

  routes.add({"GET", "/blog/of/me", Access::user, "My blogs, newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               return pages.by_author(*caller.user, in, caller.user);
             });

  routes.add({"GET", "/blog/of/user", Access::anyone, "A person's blogs, newest first"},
             [&](const Caller& caller, const http::PagesOf<UserId>& in) {
               return pages.by_author(in.id, in, caller.user);
             });

  routes.add({"GET", "/blog/of/shop", Access::anyone, "The blogs about a shop, newest first"},
             [&](const Caller& caller, const http::PagesOf<ShopId>& in) {
               return pages.about_shop(in.id, in, caller.user);
             });

  routes.add({"GET", "/blog/likes/{id}", Access::anyone, "The first five who like a blog"},
             [&](const Caller&, const OneBlog& in) { return pages.first_likers(in.id); });
}

void add_ranking_routes(http::Routes& routes, HotRanking& ranking, views::Service& views) {
  routes.add(
      {"GET", "/blog/hot/ranking", http::Access::anyone,
       "The most liked blogs, each once however likes change; pass each page's cursor to get the next"},
      [&](const http::Caller& caller, const RankingQuery& in) {
        if (!in.cursor) views.note_home(views.visitor_of(caller));
        return ranking.page(in, caller.user);
      });
}

}  // namespace linli::blog_pages
