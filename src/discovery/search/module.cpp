#include "discovery/search/module.hpp"

namespace linli::search {

Module install(const Runtime& runtime, Service& searches, HotTerms& hot_terms, views::Service& views) {
  const auto flush = [&] { return hot_terms.flush(runtime.clock.now()); };
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, searches, views); },
      .thread_jobs =
          {{.name = "counting searches", .pause = views::flush_pause, .run = flush, .at_shutdown = flush}},
      .personal_data = {{}, {.erase_from_redis = [&](UserId user) { return hot_terms.forget(user); }}},
  };
}

}  // namespace linli::search
