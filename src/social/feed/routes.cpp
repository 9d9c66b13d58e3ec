#include "platform/http/routes.hpp"

#include "social/feed/service.hpp"

namespace linli::feed {
namespace {

struct Follow {
  UserId id;
  bool is_follow = false;
};
BOOST_DESCRIBE_STRUCT(Follow, (), (id, is_follow))

}  // namespace

void add_routes(http::Routes& routes, Service& feed) {
  using http::Access;
  using http::Caller;

  routes.add(
      {"GET", "/blog/of/follow", Access::user,
       "My feed, newest first. For the next page, pass minTime as lastId, and offset; no data at the end"},
      [&](const Caller& caller, const Cursor& in) { return feed.read(*caller.user, in); });

  routes.add({"PUT", "/follow/{id}/{isFollow}", Access::user, "Follow a person, or stop"},
             [&](const Caller& caller, const Follow& in) {
               return feed.set_follow(*caller.user, in.id, in.is_follow);
             });
}

}  // namespace linli::feed
