#pragma once

#include "features/accounts/service.hpp"
#include "features/likes/service.hpp"
#include "platform/http/message.hpp"
#include "workflows/trade/service.hpp"

// A person's export and deletion. docs/moderation.md says what goes and what stays.
namespace linli::personal_data {

class Service {
 public:
  Service(Runtime runtime, accounts::Service& accounts, accounts::Logins& logins, accounts::People& people,
          trade::Service& trade, flash_sale::Service& sales, likes::Service& likes)
      : runtime_(runtime),
        accounts_(accounts),
        logins_(logins),
        people_(people),
        trade_(trade),
        sales_(sales),
        likes_(likes) {}

  Task<Result<http::Response>> download(UserId user);
  // Settles the open orders and closes the account. The background work erases the rest.
  Task<Result<>> leave(UserId user, accounts::Confirmation confirmation);
  Task<> erase_leavers();

 private:
  // Returns false while a refund is still on its way.
  Task<bool> settle_orders(UserId user);
  Task<> erase(UserId user);

  Runtime runtime_;
  accounts::Service& accounts_;
  accounts::Logins& logins_;
  accounts::People& people_;
  trade::Service& trade_;
  flash_sale::Service& sales_;
  likes::Service& likes_;
};

void add_routes(http::Routes& routes, Service& personal_data);

}  // namespace linli::personal_data
