#include "trade/bills/module.hpp"

namespace linli::bills {

Module install(const Runtime& runtime, Service& bills) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, bills); },
      .jobs = {{.name = "matching bills",
                .pause = std::chrono::minutes{5},
                .run = [&] { return bills.catch_up_if_due(); }}},
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::bills
