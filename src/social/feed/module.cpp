#include "social/feed/module.hpp"

#include "people/follows/store.hpp"
#include "social/blogs/store.hpp"

namespace linli::feed {
namespace {

// Its rows only steer the delivery of blogs, so none is exported.
PersonalData personal_data_of(Service& feed) {
  const Erasure erasure{
      .erase_from_redis = [&](UserId user) { return feed.forget(user); },
      .on_deleting = [](sql::Connection& db, const Leaver& leaver,
                        UserId) { store::forget(db, leaver.user); },
  };
  return {{}, erasure};
}

}  // namespace

Module install(Service& feed) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, feed); },
      .listeners = {events::listen(blogs::store::blog_posted, feed, &Service::on_blogs_posted),
                    events::listen(store::fan_out_continues, feed, &Service::continue_fan_outs),
                    events::listen(follows::store::follow_changed, feed, &Service::on_follows_changed)},
      .personal_data = personal_data_of(feed),
  };
}

}  // namespace linli::feed
