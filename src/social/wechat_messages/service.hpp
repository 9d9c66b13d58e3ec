#pragma once

#include "platform/runtime/runtime.hpp"
#include "platform/wechat/client.hpp"
#include "social/subscriptions/reminders.hpp"
#include "social/wechat_messages/store.hpp"
#include "trade/orders/expiry_notices.hpp"

// Repeats two of the inbox's notices as messages of the service account, for those who have agreed.
namespace linli::wechat_messages {

// An occasion without one has no messages.
using Templates = std::map<Occasion, wechat::Template>;

// Whether all of its fields are ones that a message has.
bool can_fill(const wechat::Template& form);

class Service {
 public:
  // `wechat` may be null if there are no templates.
  Service(Runtime runtime, wechat::Client* wechat, Templates templates)
      : runtime_(runtime), wechat_(wechat), templates_(std::move(templates)) {}

  Task<> on_reminded(std::vector<subscriptions::reminders::Reminded> events);
  Task<> on_expiring(std::vector<orders::expiry_notices::Expiring> events);

  // A message that meets an outage is tried again each minute, for as long as it is of use.
  Task<> send_due();

 private:
  Task<> enqueue(std::vector<Queued> messages);
  // Gives what WeChat made of it, if it was sent at all.
  Task<std::optional<wechat::Delivery>> deliver(Queued queued);

  Runtime runtime_;
  wechat::Client* wechat_;
  const Templates templates_;
};

}  // namespace linli::wechat_messages
