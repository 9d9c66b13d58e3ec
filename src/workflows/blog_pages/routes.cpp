#include "platform/http/routes.hpp"

#include "workflows/blog_pages/service.hpp"

namespace linli::blog_pages {

void add_routes(http::Routes& routes, Service& pages, views::Service& views) {
  using http::Access;
  using http::Caller;
  using OneBlog = http::One<BlogId>;

  routes.add({"GET", "/blog/{id}", Access::anyone, "Read a blog"},
             [&](const Caller& caller, const OneBlog& in) {
               return pages.detail(in.id, caller.user, views::visitor_of(caller.user, caller.address));
             });

  routes.add({"GET", "/blog/hot", Access::anyone, "The most liked blogs; among equals, the newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               // Its first page is the home screen.
               if (in.page(1, 1).skip == 0) views.note_home(views::visitor_of(caller.user, caller.address));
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

}  // namespace linli::blog_pages
