#pragma once

#include "admin/personal_data/erasers.hpp"
#include "people/accounts/service.hpp"
#include "platform/http/message.hpp"

// A person's export and deletion. Each module says what it holds, in its PersonalData; docs/moderation.md
// says what goes and what stays.
namespace linli::personal_data {

struct Options {
  limits::Rate exports;
  Millis phone_hash_lifetime{};
};

class Service {
 public:
  Service(Runtime runtime, accounts::Service& accounts, accounts::Logins& logins, accounts::People& people,
          const std::vector<Module>& modules, Options options)
      : runtime_(runtime),
        accounts_(accounts),
        logins_(logins),
        people_(people),
        modules_(modules),
        options_(options) {}

  Task<Result<http::Response>> download(UserId user);

  // Settles what is under way and closes the account. The background work erases the rest.
  Task<Result<>> leave(UserId user, accounts::Confirmation confirmation);
  Task<> erase_leavers();

  // Drops what Redis keeps here under the person's id.
  Task<> forget(UserId user);

 private:
  Result<> check_free_to_leave(sql::Connection& db, UserId user) const;
  Task<Result<>> settle(UserId user);
  Task<Result<>> close_account(UserId user);
  Task<> erase(UserId user);
  Task<> delete_account(UserId user);

  Runtime runtime_;
  accounts::Service& accounts_;
  accounts::Logins& logins_;
  accounts::People& people_;
  const std::vector<Module>& modules_;
  const Erasers erasers_{modules_};
  const Options options_;
};

}  // namespace linli::personal_data
