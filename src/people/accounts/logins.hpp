#pragma once

#include "core/ids.hpp"
#include "people/accounts/recent_logins.hpp"
#include "people/accounts/tokens.hpp"
#include "platform/lock/refill.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::accounts {

// Logins in Redis, each with a sliding lifetime, and for each user a list of them.
class Logins {
 public:
  Logins(Runtime runtime, Millis lifetime, crypto::JwtKeys keys);

  Task<std::string> start(UserId user);
  // One token for each user, in one round trip.
  Task<std::vector<std::string>> start_all(std::vector<UserId> users);
  // For an import: makes a login live under a given name, which is its token.
  Task<> adopt(std::string login, UserId user);

  // Also renews the login.
  Task<std::optional<UserId>> identify(std::string_view token);

  // Records that the login was made with a code, and tells whether that was in the last five minutes.
  Task<> note_code_used(std::string_view token);
  Task<bool> has_just_used_code(std::string_view token);

  Task<> end(UserId user, std::string_view token);
  Task<> end_all(UserId user, std::string_view except = {});

  // A Redis that has restarted or failed over may have the logins of banned people again.
  Task<> sweep_if_needed();
  Task<> on_locked_out(std::vector<UserId> users);

 private:
  Task<> end_all_locked_out();
  void add_start(std::vector<redis::Command>& commands, const std::string& login, UserId user) const;
  Task<> renew(std::string login, UserId user);
  std::string login_in(std::string_view token) const;
  Task<> end_each(UserId user, std::vector<std::string> logins);

  Runtime runtime_;
  const Millis lifetime_;
  const Tokens tokens_;
  RecentLogins recent_;
  lock::Refill sweep_{runtime_.redis, runtime_.tasks, "{bans}:lock", {"{bans}:done"}};
};

}  // namespace linli::accounts
