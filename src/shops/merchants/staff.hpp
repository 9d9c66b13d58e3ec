#pragma once

#include <boost/describe/enum.hpp>

#include "common/module/access.hpp"
#include "core/result.hpp"
#include "platform/sql/connection.hpp"
#include "shops/shops/owners.hpp"

// Who works at a shop. Rights are read in the transaction that uses them, so taking them away acts at once.
namespace linli::staff {

// A cashier works at a shop, and an owner at all the branches of a merchant. An owner may do all that a
// cashier may, and an admin all that any owner may.
BOOST_DEFINE_ENUM_CLASS(Role, cashier, owner)

struct Post {
  ShopId shop_id;
  UserId user_id;
  Role role{};
};
BOOST_DESCRIBE_STRUCT(Post, (), (shop_id, user_id, role))

// The system may do anything.
Result<> require(sql::Connection& db, Actor actor, ShopId shop, Role role);
// For the shop's owner, or whoever has that access all over the site.
Result<> require(sql::Connection& db, UserId user, ShopId shop, const http::Access& access);
// The shops that the user owns; nothing for whoever has that access all over the site. Refuses someone who
// has neither.
Result<shops::Reach> reach_of(sql::Connection& db, UserId user,
                              const http::Access& access = Access::merchant);
// Whether the user has that rank of common/module/access.hpp anywhere.
bool has_rank(sql::Connection& db, UserId user, const http::Rank& rank);

std::optional<Role> role_of(sql::Connection& db, UserId user, ShopId shop);
// One for each shop, by its id.
std::vector<Post> posts_of(sql::Connection& db, UserId user);
std::vector<UserId> owners_of(sql::Connection& db, ShopId shop);

}  // namespace linli::staff
