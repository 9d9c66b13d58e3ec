#include "people/wechat_logins/module.hpp"

#include "people/wechat_logins/store.hpp"

namespace linli::wechat_logins {

Module install(const Runtime& runtime, Service& logins) {
  const ExportSection bound{.name = "wechat",
                            .columns = "openid, sale_messages, expiry_messages, bound_at",
                            .rows = "FROM wechat_binding WHERE user_id = ?",
                            .key = "user_id"};
  // At once, so that their WeChat is as free as their phone.
  const Erasure erasure{
      .on_closing = [](sql::Connection& db, const Leaver& leaver, Time) { store::unbind(db, leaver.user); }};
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, logins); },
      .personal_data = {{bound}, erasure},
  };
}

}  // namespace linli::wechat_logins
