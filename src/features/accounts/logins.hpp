#pragma once

#include "core/ids.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::accounts {

// Tokens in Redis, each with a sliding lifetime, and for each user a list of them.
class Logins {
 public:
  Logins(Runtime runtime, Millis lifetime) : runtime_(runtime), lifetime_(lifetime) {}

  Task<std::string> start(UserId user);
  // One token for each user, in one round trip.
  Task<std::vector<std::string>> start_all(std::vector<UserId> users);
  // For an import: makes a given token live.
  Task<> adopt(std::string token, UserId user);

  // Also renews the login.
  Task<std::optional<UserId>> identify(std::string_view token);

  Task<> end(UserId user, std::string_view token);
  Task<> end_all(UserId user, std::string_view except = {});

 private:
  void add_start(std::vector<redis::Command>& commands, const std::string& token, UserId user) const;
  Task<> renew(std::string token, UserId user);
  Task<> end_each(UserId user, std::vector<std::string> tokens);

  Runtime runtime_;
  const Millis lifetime_;
};

}  // namespace linli::accounts
