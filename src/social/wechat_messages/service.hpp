#pragma once

#include "platform/runtime/runtime.hpp"
#include "platform/wechat/client.hpp"
#include "social/wechat_messages/store.hpp"

// Sends the service account's message about a sale or an order to whoever has agreed to that one.
namespace linli::wechat_messages {

// An occasion without one has no messages.
using Templates = std::map<Occasion, wechat::Template>;

class Service {
 public:
  // `wechat` may be null if there are no templates.
  Service(Runtime runtime, wechat::Client* wechat, Templates templates)
      : runtime_(runtime), wechat_(wechat), templates_(std::move(templates)) {}

  // One whose time has already come is sent at once.
  Task<Result<>> agree(Agreement agreement);
  Task<> on_vouchers_changed(std::vector<VoucherId> ids);

  // A message that meets an outage is tried again each minute, for as long as it is of use.
  Task<> send_due();

 private:
  // Gives it if it is due. Otherwise it is put off, or dropped.
  std::optional<wechat::Message> take_if_due(sql::Connection& db, const Agreement& agreement) const;
  // Gives what WeChat made of it, if it was sent at all.
  Task<std::optional<wechat::Delivery>> deliver(Agreement agreement);

  Runtime runtime_;
  wechat::Client* wechat_;
  const Templates templates_;
};

}  // namespace linli::wechat_messages
