#pragma once

#include <optional>
#include <string>
#include <vector>

#include "features/accounts/store.hpp"
#include "platform/json/fields.hpp"
#include "platform/limits/limiter.hpp"
#include "platform/runtime/runtime.hpp"
#include "platform/sms/sender.hpp"

namespace linli::http {
class Routes;
}

namespace linli::accounts {

struct Options {
  Millis login_lifetime{};
  Millis code_lifetime{};
  Millis code_cooldown{};
  std::int64_t codes_per_day = 0;
  limits::Rate codes_per_address;
  bool reveal_codes = false;  // For the demo, where anyone may log in as anyone.
};

struct RevealedCode {
  std::string code;
};
BOOST_DESCRIBE_STRUCT(RevealedCode, (), (code))

class Service {
 public:
  Service(Runtime runtime, sms::Sender& sms, Options options);

  Task<Result<std::optional<RevealedCode>>> send_code(std::string phone, std::optional<std::int64_t> address);

  // Registers a phone that is new. Gives a token.
  Task<Result<std::string>> log_in(std::string phone, std::string code);
  Task<> log_out(std::string_view token);

  // Also renews the login.
  Task<std::optional<UserId>> identify(std::string_view token);

  // Read afresh each time, so that taking the role away needs no logout.
  Task<bool> is_admin(UserId user);

  Task<Result<json::Encoded<User>>> profile(UserId user);

  // These skip the code, for the operator's commands.
  Task<Result<std::string>> token_for(std::string phone, bool as_admin);
  Task<std::vector<std::string>> load_test_tokens(std::size_t count);

 private:
  Task<Result<>> issue_code(const std::string& phone, const std::string& code);
  Task<Result<>> deliver_code(const std::string& phone, const std::string& code);
  Task<> save_login(std::string token, std::optional<UserId> user);

  Runtime runtime_;
  sms::Sender& sms_;
  const Options options_;
  cache::Cache profiles_;
};

void add_routes(http::Routes& routes, Service& accounts);

}  // namespace linli::accounts
