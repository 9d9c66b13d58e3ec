#include "social/wechat_messages/module.hpp"

#include "common/module/access.hpp"
#include "platform/events/listener.hpp"
#include "platform/http/routes.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::wechat_messages {
namespace {

void add_routes(http::Routes& routes, Service& messages) {
  using http::Caller;
  routes.add({"PUT", "/voucher/{id}/reminder/wechat", Access::user,
              "Say that I have agreed in WeChat to a message with this sale's reminder"},
             [&](const Caller& caller, const http::One<VoucherId>& in) {
               return messages.agree({*caller.user, Occasion::sale, in.id.value});
             });
  routes.add({"PUT", "/voucher-order/{id}/reminder/wechat", Access::user,
              "Say that I have agreed in WeChat to a message before this order expires"},
             [&](const Caller& caller, const http::One<OrderId>& in) {
               return messages.agree({*caller.user, Occasion::expiry, in.id.value});
             });
}

}  // namespace

Module install(Service& messages) {
  const ExportSection awaited{.name = "wechat_messages",
                              .columns = "occasion, CONCAT(subject_id) AS subject",
                              .rows = "FROM wechat_message WHERE user_id = ?",
                              .key = "occasion + 0, subject_id"};
  const auto erase_some = [](sql::Connection& db, const Leaver& leaver) {
    return store::remove_all_of(db, leaver.user);
  };
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, messages); },
      .listeners = {events::listen(vouchers::store::voucher_changed, messages,
                                   &Service::on_vouchers_changed)},
      .jobs = {{.name = "sending WeChat's messages",
                .pause = Millis{1000},
                .run = [&] { return messages.send_due(); }}},
      .personal_data = {{awaited}, {.erase_some = erase_some}},
  };
}

}  // namespace linli::wechat_messages
