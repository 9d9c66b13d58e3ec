#pragma once

#include "shops/merchants/ownership.hpp"
#include "shops/merchants/staff.hpp"

// A shop's staff, inside the caller's transaction.
namespace linli::merchants {

struct Colleague {
  UserId user_id;
  std::string nick_name;
  std::string icon;
  staff::Role role{};
  std::optional<std::string> phone;  // Masked, as whoever added them typed it.
};
BOOST_DESCRIBE_STRUCT(Colleague, (), (user_id, nick_name, icon, role, phone))

struct Member : Colleague {
  std::vector<ShopId> shop_ids;  // The merchant's branches at which they work.
};
BOOST_DESCRIBE_STRUCT(Member, (Colleague), (shop_ids))

struct Workplace {
  ShopId shop_id;
  std::string shop_name;
  staff::Role role{};
  std::optional<MerchantId> merchant_id;
  shops::Status status{};
};
BOOST_DESCRIBE_STRUCT(Workplace, (), (shop_id, shop_name, role, merchant_id, status))

struct NewMember {
  ShopId id;
  json::Text<1, 32> phone;
  std::optional<staff::Role> role;
  std::optional<std::vector<ShopId>> shop_ids;  // Further branches, for a cashier.
};
BOOST_DESCRIBE_STRUCT(NewMember, (), (id, phone, role, shop_ids))

struct Hired {
  UserId user;
  ChangedShops changed;
};

std::vector<Workplace> workplaces_of(sql::Connection& db, UserId user);
Result<std::vector<Member>> team_of(sql::Connection& db, UserId owner, ShopId shop);
// An owner adds cashiers, and an admin owners too.
Result<Hired> add_member(sql::Connection& db, UserId actor, const NewMember& input, Time now);
// An owner removes cashiers, a cashier themselves, and an admin anyone. An owner goes from all branches.
Result<ChangedShops> remove_member(sql::Connection& db, UserId actor, ShopId shop, UserId member, Time now);

}  // namespace linli::merchants
