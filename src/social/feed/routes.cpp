#include "common/module/access.hpp"
#include "social/feed/module.hpp"

namespace linli::feed {

void add_routes(http::Routes& routes, Service& feed) {
  routes.add(
      {"GET", "/blog/of/follow", Access::user,
       "My feed, newest first. For the next page, pass minTime as lastId, and offset; no data at the end"},
      [&](const http::Caller& caller, const Cursor& in) { return feed.read(*caller.user, in); });
}

}  // namespace linli::feed
