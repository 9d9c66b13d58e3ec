#include "trade/checkout/module.hpp"

namespace linli::checkout {
namespace {

// A purchase only tells that a cart has been bought. What was bought is exported with the orders.
PersonalData personal_data_of(Service& checkout) {
  const Erasure erasure{
      .erase_from_redis = [&](UserId user) { return checkout.carts().clear(user); },
      .on_deleting = [](sql::Connection& db, const Leaver& leaver,
                        UserId) { forget_carts_of(db, leaver.user); },
  };
  return {{}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& checkout) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, checkout); },
      .personal_data = personal_data_of(checkout),
  };
}

}  // namespace linli::checkout
