#include "common/module/access.hpp"
#include "discovery/for_you/module.hpp"

namespace linli::for_you {

void add_routes(http::Routes& routes, Service& picks, views::Service& views) {
  routes.add({"GET", "/blog/for-you", Access::anyone,
              "Blogs in an order made for me; pass each page's cursor to get the next"},
             [&](const http::Caller& caller, const Query& in) {
               if (!in.cursor) views.note_home(views.visitor_of(caller));
               return picks.page(in, caller.user);
             });
}

}  // namespace linli::for_you
