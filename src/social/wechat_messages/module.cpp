#include "social/wechat_messages/module.hpp"

#include "platform/events/listener.hpp"

namespace linli::wechat_messages {

Module install(Service& messages) {
  const ExportSection queued{.name = "wechat_messages",
                             .columns = "occasion, CONCAT(subject_id) AS subject, about_at",
                             .rows = "FROM wechat_message WHERE user_id = ?",
                             .key = "about_at, subject_id"};
  const auto erase_some = [](sql::Connection& db, const Leaver& leaver) {
    return store::remove_all_of(db, leaver.user);
  };
  return {
      .listeners = {events::listen(subscriptions::reminders::sent, messages, &Service::on_reminded),
                    events::listen(orders::expiry_notices::sent, messages, &Service::on_expiring)},
      .jobs = {{.name = "sending WeChat's messages",
                .pause = Millis{1000},
                .run = [&] { return messages.send_due(); }}},
      .remove_some_expired = store::remove_some_expired,
      .personal_data = {{queued}, {.erase_some = erase_some}},
  };
}

}  // namespace linli::wechat_messages
