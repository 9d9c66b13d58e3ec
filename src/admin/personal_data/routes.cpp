#include "admin/personal_data/module.hpp"
#include "common/module/access.hpp"
#include "people/accounts/model.hpp"

namespace linli::personal_data {

void add_routes(http::Routes& routes, Service& personal_data) {
  using http::Caller;

  routes.add(
      {"GET", "/user/export", Access::user, "All my data, as a JSON file"},
      [&](const Caller& caller, const http::NoInput&) { return personal_data.download(*caller.user); });
  routes.add(
      {"POST", "/user/delete", Access::user,
       "Delete my account for good, with a code or my password; open orders are cancelled or refunded"},
      [&](const Caller& caller, const accounts::Confirmation& in) {
        return personal_data.leave(*caller.user, in);
      });
}

}  // namespace linli::personal_data
