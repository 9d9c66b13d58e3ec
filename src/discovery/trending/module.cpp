#include "discovery/trending/module.hpp"

#include "common/views/model.hpp"

namespace linli::trending {

Module install(const Runtime& runtime, Service& trending, blogs::Service& blogs, blogs::Pages& pages) {
  const auto flush = [&] { return trending.flush(runtime.clock.now()); };
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, trending, blogs, pages); },
      .jobs = {{.name = "ranking blogs", .pause = Millis{1000}, .run = [&] { return trending.keep_up(); }}},
      .thread_jobs =
          {{.name = "counting readers", .pause = views::flush_pause, .run = flush, .at_shutdown = flush}},
      .personal_data = {{}, {.erase_from_redis = [&](UserId user) { return trending.forget(user); }}},
  };
}

}  // namespace linli::trending
