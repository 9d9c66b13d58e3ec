#pragma once

#include "people/accounts/service.hpp"
#include "platform/json/fields.hpp"
#include "platform/wechat/client.hpp"

// Logging in with WeChat. docs/wechat.md follows one login through its steps.
namespace linli::wechat_logins {

struct Departure {
  std::string url;
  std::string key;  // It stays in the browser, so nobody else can use the state that is in the address.
};
BOOST_DESCRIBE_STRUCT(Departure, (), (url, key))

using Secret = json::Text<1, 256>;

struct Return {
  Secret code;
  Secret state;
  Secret key;
};
BOOST_DESCRIBE_STRUCT(Return, (), (code, state, key))

// A login, or else a ticket with which to bind a phone.
struct Outcome {
  std::optional<std::string> token;
  std::optional<std::string> ticket;
};
BOOST_DESCRIBE_STRUCT(Outcome, (), (token, ticket))

struct NewBinding {
  Secret ticket;
  json::Text<1, 32> phone;
  json::Text<1, 32> code;
};
BOOST_DESCRIBE_STRUCT(NewBinding, (), (ticket, phone, code))

class Service {
 public:
  // `wechat` is null on a site without a service account.
  Service(Runtime runtime, accounts::Service& accounts, accounts::Logins& logins, wechat::Client* wechat)
      : runtime_(runtime), accounts_(accounts), logins_(logins), wechat_(wechat) {}

  Task<Result<Departure>> start(std::optional<std::int64_t> address);
  Task<Result<Outcome>> finish(Return back);
  // Gives a token. It takes the phone's code even of someone who is logged in: a stolen login must not be
  // enough to gain a lasting way in.
  Task<Result<std::string>> bind(NewBinding binding);

  // Lets one of the site's own pages use the JS-SDK.
  Task<Result<wechat::PageSignature>> sign_page(std::string url);

 private:
  Runtime runtime_;
  accounts::Service& accounts_;
  accounts::Logins& logins_;
  wechat::Client* wechat_;
};

}  // namespace linli::wechat_logins
