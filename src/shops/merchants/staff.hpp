#pragma once

#include <boost/describe/enum.hpp>

#include "core/result.hpp"
#include "platform/sql/connection.hpp"

// Who works at a shop. Rights are read in the transaction that uses them, so taking them away acts at once.
namespace linli::staff {

// An owner may do all that a cashier may, and an admin all that any owner may.
BOOST_DEFINE_ENUM_CLASS(Role, cashier, owner)

struct Post {
  ShopId shop_id;
  UserId user_id;
  Role role{};
};
BOOST_DESCRIBE_STRUCT(Post, (), (shop_id, user_id, role))

namespace store {

// Without a user it is the operator, who may do anything.
Result<> require(sql::Connection& db, std::optional<UserId> user, ShopId shop, Role role);

// The shops where the user has at least that role; nothing for an admin, who has it everywhere.
// Refuses someone who has it nowhere.
using Reach = std::optional<std::vector<ShopId>>;
Result<Reach> reach_of(sql::Connection& db, UserId user, Role role);

std::optional<Role> role_of(sql::Connection& db, UserId user, ShopId shop);
std::vector<Post> posts_of(sql::Connection& db, UserId user);
std::size_t count_at(sql::Connection& db, ShopId shop);
std::vector<UserId> owners_of(sql::Connection& db, ShopId shop);

void put(sql::Connection& db, const Post& post);
void remove(sql::Connection& db, UserId user, ShopId shop);

}  // namespace store
}  // namespace linli::staff
