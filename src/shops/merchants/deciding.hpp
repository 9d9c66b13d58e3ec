#pragma once

#include "shops/merchants/applications.hpp"
#include "shops/merchants/ownership.hpp"

namespace linli::merchants {

struct Decision {
  ApplicationId id;
  bool approved = false;
  std::optional<json::Text<0, 255>> reason;
};
BOOST_DESCRIBE_STRUCT(Decision, (), (id, approved, reason))

struct Decided {
  std::optional<ShopId> shop;  // The first of an application that was approved.
  ChangedShops changed;
};

// Inside the caller's transaction. The same decision can be made again.
Result<Decided> decide(sql::Connection& db, UserId admin, const Decision& decision, Time now);

}  // namespace linli::merchants
