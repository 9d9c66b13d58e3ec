#pragma once

#include "people/accounts/service.hpp"
#include "social/likes/service.hpp"
#include "discovery/search/hot_terms.hpp"
#include "discovery/trending/service.hpp"
#include "platform/http/message.hpp"
#include "trade/orders/service.hpp"

// A person's export and deletion. docs/moderation.md says what goes and what stays.
namespace linli::personal_data {

struct Options {
  limits::Rate exports;
  Millis phone_hash_lifetime{};
};

// The services that hold something of a person.
struct Keepers {
  accounts::Service& accounts;
  accounts::Logins& logins;
  accounts::People& people;
  trade::Service& trade;
  flash_sale::Service& sales;
  likes::Service& likes;
  trending::Service& trending;
  search::HotTerms& hot_terms;
};

class Service {
 public:
  Service(Runtime runtime, Keepers keepers, Options options)
      : runtime_(runtime), keepers_(keepers), options_(options) {}

  Task<Result<http::Response>> download(UserId user);
  // Settles the open orders and closes the account. The background work erases the rest.
  Task<Result<>> leave(UserId user, accounts::Confirmation confirmation);
  Task<> erase_leavers();

 private:
  // Returns false while a refund is still on its way.
  Task<bool> settle_orders(UserId user);
  Task<> erase(UserId user);
  Task<> erase_from_redis(UserId user);

  Runtime runtime_;
  const Keepers keepers_;
  const Options options_;
};

void add_routes(http::Routes& routes, Service& personal_data);

}  // namespace linli::personal_data
