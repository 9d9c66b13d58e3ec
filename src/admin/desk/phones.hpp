#pragma once

#include "people/accounts/service.hpp"

namespace linli::desk {

struct OthersPhone {
  UserId id;
  json::Text<1, 32> phone;
  json::Text<1, 255> reason;
};
BOOST_DESCRIBE_STRUCT(OthersPhone, (), (id, phone, reason))

// Moves an account to another number. What it has bought goes on counting against the old one, as it would
// after deleting the account, so that a change renews no limited offer. A repeat succeeds.
class Phones {
 public:
  Phones(Runtime runtime, accounts::Service& accounts, accounts::Logins& logins, Millis hash_lifetime)
      : runtime_(runtime), accounts_(accounts), logins_(logins), hash_lifetime_(hash_lifetime) {}

  // `token` is the login that goes on when the others end.
  Task<Result<>> change_own(UserId user, std::string token, accounts::NewPhone input);
  // For someone who has lost their number. Whoever has it now may have set a password, so that goes too.
  Task<Result<>> change_for(UserId actor, OthersPhone input);

 private:
  Result<> move(sql::Connection& db, UserId user, const std::string& phone, bool keeps_password) const;

  Runtime runtime_;
  accounts::Service& accounts_;
  accounts::Logins& logins_;
  const Millis hash_lifetime_;
};

}  // namespace linli::desk
