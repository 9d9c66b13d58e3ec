#pragma once

#include <algorithm>

#include "core/actor.hpp"
#include "core/result.hpp"
#include "platform/sql/connection.hpp"
#include "shops/shops/model.hpp"

namespace linli::shops {

// The shops that someone manages. Nothing means all of them, as for an admin.
using Reach = std::optional<std::vector<ShopId>>;

// Of those, the one that a filter asks for, if it asks.
inline Reach narrow_to(Reach reach, std::optional<ShopId> asked) {
  if (!asked) return reach;
  const bool is_reached = !reach || std::ranges::count(*reach, *asked) > 0;
  return is_reached ? std::vector{*asked} : std::vector<ShopId>();
}

// Who may manage a shop, and what they have applied for. shops/merchants knows.
class Owners {
 public:
  virtual ~Owners() = default;

  virtual Result<> require_owner(sql::Connection& db, Actor actor, ShopId shop) const = 0;
  // Refuses someone who manages none.
  virtual Result<Reach> reach_of(sql::Connection& db, UserId user) const = 0;
  virtual std::vector<UserId> owners_of(sql::Connection& db, ShopId shop) const = 0;
  // For a locked shop. The name then waits for an admin.
  virtual void ask_to_rename(sql::Connection& db, UserId owner, const Shop& renamed, Time now) const = 0;
  // Whether an application that waits has a shop of that type.
  virtual bool is_applied_for(sql::Connection& db, ShopTypeId type) const = 0;
};

}  // namespace linli::shops
