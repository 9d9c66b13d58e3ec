#pragma once

#include "shops/merchants/staff.hpp"

// A shop's staff, inside the caller's transaction.
namespace linli::merchants {

struct Member {
  UserId user_id;
  std::string nick_name;
  std::string icon;
  staff::Role role{};
};
BOOST_DESCRIBE_STRUCT(Member, (), (user_id, nick_name, icon, role))

struct Workplace {
  ShopId shop_id;
  std::string shop_name;
  staff::Role role{};
};
BOOST_DESCRIBE_STRUCT(Workplace, (), (shop_id, shop_name, role))

std::vector<Workplace> workplaces_of(sql::Connection& db, UserId user);
Result<std::vector<Member>> team_of(sql::Connection& db, UserId owner, ShopId shop);
Result<UserId> add_cashier(sql::Connection& db, UserId owner, ShopId shop, std::string_view phone, Time now);
// An owner removes cashiers, anyone themselves, and an admin anyone.
Result<> remove_member(sql::Connection& db, UserId actor, ShopId shop, UserId member, Time now);

}  // namespace linli::merchants
