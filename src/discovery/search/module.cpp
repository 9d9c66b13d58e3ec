#include "discovery/search/module.hpp"

namespace linli::search {

Module install(const Runtime& runtime, Parts parts) {
  const auto flush = [&runtime, parts] { return parts.hot_terms.flush(runtime.clock.now()); };
  return {
      .routes = [&runtime, parts](http::Routes& routes) { add_routes(routes, runtime, parts); },
      .thread_jobs =
          {{.name = "counting searches", .pause = views::flush_pause, .run = flush, .at_shutdown = flush},
           {.name = "keeping the catalogue fresh",
            .pause = std::chrono::seconds{30},
            .run = [parts] { return parts.catalogue.keep_fresh(); }}},
      .personal_data = {{},
                        {.erase_from_redis = [parts](UserId user) { return parts.hot_terms.forget(user); }}},
  };
}

}  // namespace linli::search
