#include "common/blocked_words/module.hpp"

namespace linli::blocked_words {

Module install(const Runtime& runtime) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime); },
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::blocked_words
