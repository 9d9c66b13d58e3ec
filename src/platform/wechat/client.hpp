#pragma once

#include <mutex>

#include "core/clock.hpp"
#include "core/records.hpp"
#include "core/work_pool.hpp"
#include "platform/wechat/answer.hpp"
#include "platform/wechat/message.hpp"
#include "platform/wechat/sign_in.hpp"

namespace linli::wechat {

// What a page gives to wx.config.
struct PageSignature {
  std::string app_id;
  std::int64_t timestamp = 0;
  std::string nonce_str;
  std::string signature;
};
BOOST_DESCRIBE_STRUCT(PageSignature, (), (app_id, timestamp, nonce_str, signature))

std::string signature_of(std::string_view ticket, std::string_view nonce, std::int64_t timestamp,
                         std::string_view url);

enum class Delivery {
  sent,
  unwanted,  // The person has not agreed, or their agreement is used up.
  rejected   // For good, as for a wrong template. The cause is logged.
};

// Keeps the account's token and ticket, and calls on threads of its own. Its tasks throw Unavailable.
// Thread-safe.
class Client {
 public:
  Client(Account account, const Clock& clock) : account_(std::move(account)), clock_(clock) {}

  const Account& account() const { return account_; }

  Task<std::expected<std::string, sign_in::NoOne>> openid_for(std::string code);
  Task<PageSignature> sign_page(std::string url);
  Task<Delivery> send(Template form, Message message);

 private:
  // A token or a ticket. A failure to get one is kept for a moment too, since WeChat counts every asking.
  struct Pass {
    std::string value;
    std::string failure;
    Time good_until;
  };

  // These block.
  std::string kept(Pass& pass, std::string_view member, const std::function<Answer()>& ask);
  std::string token();
  Answer call(std::string_view path, fetch::Fields query, const std::string& body = {});

  const Account account_;
  const Clock& clock_;
  std::recursive_mutex mutex_;  // Getting a ticket takes a token.
  Pass token_;
  Pass ticket_;
  // Apart, so that nobody's login waits for a token or behind a batch of messages.
  WorkPool sign_ins_{"WeChat's sign-ins", 4, 256};
  WorkPool calls_{"WeChat's API", 8, 256};
};

}  // namespace linli::wechat
