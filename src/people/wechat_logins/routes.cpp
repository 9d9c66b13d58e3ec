#include "platform/http/routes.hpp"
#include "common/module/access.hpp"
#include "people/wechat_logins/module.hpp"
#include "people/wechat_logins/store.hpp"

namespace linli::wechat_logins {
namespace {

struct PageAddress {
  json::Text<1, 2048> url;
};
BOOST_DESCRIBE_STRUCT(PageAddress, (), (url))

struct ShownBinding {
  bool is_bound = false;
  bool sale_messages = false;
  bool expiry_messages = false;
};
BOOST_DESCRIBE_STRUCT(ShownBinding, (), (is_bound, sale_messages, expiry_messages))

ShownBinding binding_of(sql::Connection& db, UserId user) {
  const auto binding = store::find(db, user);
  if (!binding) return {};
  return {
      .is_bound = true, .sale_messages = binding->sale_messages, .expiry_messages = binding->expiry_messages};
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Service& logins) {
  using http::Caller;
  using http::NoInput;

  routes.add(
      {"POST", "/wechat/login/start", Access::anyone,
       "Where to go to log in with WeChat, which leads back to /app/login/wechat, and a key to keep until then"},
      [&](const Caller& caller, const NoInput&) { return logins.start(caller.address); });
  routes.add({"POST", "/wechat/login", Access::anyone,
              "Trade WeChat's code for a token or, the first time, for a ticket with which to bind a phone"},
             [&](const Caller&, const Return& in) { return logins.finish(in); });
  routes.add({"POST", "/wechat/bind", Access::anyone, "Trade that ticket and a phone's code for a token"},
             [&](const Caller&, const NewBinding& in) { return logins.bind(in); });

  routes.add(
      {"GET", "/wechat/binding", Access::user, "Whether my WeChat is bound, and which messages I want"},
      [&](const Caller& caller, const NoInput&) {
        return runtime.sql.read([&](sql::Connection& db) { return binding_of(db, *caller.user); });
      });
  routes.add({"DELETE", "/wechat/binding", Access::user, "Unbind my WeChat"},
             [&](const Caller& caller, const NoInput&) {
               return runtime.sql.transaction([&](sql::Connection& db) { store::unbind(db, *caller.user); });
             });
  routes.add({"PUT", "/wechat/messages", Access::user, "Switch the given kinds of WeChat message on or off"},
             [&](const Caller& caller, const store::Wishes& in) {
               return runtime.sql.transaction(
                   [&](sql::Connection& db) { return store::set_wishes(db, *caller.user, in); });
             });

  routes.add({"GET", "/wechat/js-config", Access::anyone,
              "What a page of this site gives to the JS-SDK's wx.config"},
             [&](const Caller&, const PageAddress& in) { return logins.sign_page(in.url.value); });
}

}  // namespace linli::wechat_logins
