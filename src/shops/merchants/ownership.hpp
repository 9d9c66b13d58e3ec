#pragma once

#include <optional>
#include <vector>

#include "core/result.hpp"
#include "shops/merchants/store.hpp"
#include "shops/shops/model.hpp"

// Which merchant a shop belongs to, and what becomes of it without an owner. All of it joins the caller's
// transaction. The shops that a function gives have a new standing, for shops::Life::take_effect().
namespace linli::merchants {

using ChangedShops = std::vector<ShopId>;

inline constexpr std::size_t max_branches = 200;

struct Move {
  ShopId id;
  std::optional<MerchantId>
      merchant_id;  // Without one, it becomes a merchant of its own, with the same owners.
  shops::Reason reason;
};
BOOST_DESCRIBE_STRUCT(Move, (), (id, merchant_id, reason))

// Of a locked shop. Cashiers whom another merchant hired do not come along.
Result<> add_branch(sql::Connection& db, MerchantId merchant, const shops::Shop& shop);
// Safe to repeat.
Result<ChangedShops> move_shop(sql::Connection& db, UserId admin, const Move& move, Time now);
// For data that is set up without an application: the shop joins the person's first merchant, or a new one.
void hand_over(sql::Connection& db, ShopId shop, UserId owner);

// After its owners have changed: without one who can act its shops are suspended, and with one they reopen.
ChangedShops follow_owners(sql::Connection& db, MerchantId merchant, Time now);
// After a ban, or its lifting.
ChangedShops follow_owner(sql::Connection& db, UserId owner, Time now);

std::unexpected<Refusal> no_such_merchant();

}  // namespace linli::merchants
