#include "platform/http/routes.hpp"
#include "features/accounts/service.hpp"

namespace linli::accounts {
namespace {

using http::Access;
using http::Caller;
using http::NoInput;

struct CodeRequest {
  json::Text<1, 32> phone;
};
BOOST_DESCRIBE_STRUCT(CodeRequest, (), (phone))

struct Login {
  json::Text<1, 32> phone;
  json::Text<1, 32> code;
};
BOOST_DESCRIBE_STRUCT(Login, (), (phone, code))

}  // namespace

void add_routes(http::Routes& routes, Service& accounts) {
  routes.add({"POST", "/user/code", Access::anyone, "Send a login code; only the demo returns it"},
             [&](const Caller& caller, const CodeRequest& in) {
               return accounts.send_code(in.phone.value, caller.address);
             });

  routes.add({"POST", "/user/login", Access::anyone, "Trade a code for a token; a new phone is registered"},
             [&](const Caller&, const Login& in) { return accounts.log_in(in.phone.value, in.code.value); });

  routes.add({"POST", "/user/logout", Access::user, "End this login"},
             [&](const Caller& caller, const NoInput&) { return accounts.log_out(caller.token); });

  routes.add({"GET", "/user/me", Access::user, "Who is logged in"},
             [&](const Caller& caller, const NoInput&) { return accounts.profile(*caller.user); });
}

}  // namespace linli::accounts
