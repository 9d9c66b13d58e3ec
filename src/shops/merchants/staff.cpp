#include "shops/merchants/staff.hpp"

#include <fmt/format.h>
#include "common/module/access.hpp"
#include "people/accounts/roles.hpp"
#include "people/accounts/store.hpp"
#include "shops/shops/store.hpp"

namespace linli::staff {
namespace {

const std::string owned_shops = "merchant_owner JOIN " + shops::store::view + " AS shop USING (merchant_id)";

std::unexpected<Refusal> lacks(Role role) {
  return role == Role::owner
             ? not_allowed("只有店主或管理员可以这样做", "Only the shop's owner or an admin may do this")
             : not_allowed("只有店员或管理员可以这样做", "Only the shop's staff or an admin may do this");
}

}  // namespace

Result<> require(sql::Connection& db, Actor actor, ShopId shop, Role role) {
  const std::optional<UserId> user = actor.person();
  if (!user || role_of(db, *user, shop) >= role || accounts::store::is_admin(db, *user)) return {};
  return lacks(role);
}

Result<> require(sql::Connection& db, UserId user, ShopId shop, const http::Access& access) {
  if (role_of(db, user, shop) == Role::owner || accounts::roles::allow(db, user, access)) return {};
  return lacks(Role::owner);
}

Result<shops::Reach> reach_of(sql::Connection& db, UserId user, const http::Access& access) {
  if (accounts::roles::allow(db, user, access)) return shops::Reach();
  std::vector<ShopId> owned;
  for (const Post& post : posts_of(db, user)) {
    if (post.role == Role::owner) owned.push_back(post.shop_id);
  }
  if (owned.empty()) return lacks(Role::owner);
  return owned;
}

bool has_rank(sql::Connection& db, UserId user, const http::Rank& rank) {
  if (accounts::roles::allow(db, user, {.rank = &rank})) return true;
  return std::ranges::any_of(posts_of(db, user), [&](const Post& post) {
    return (rank.holders & (post.role == Role::owner ? Holder::owner : Holder::cashier)) != 0;
  });
}

std::optional<Role> role_of(sql::Connection& db, UserId user, ShopId shop) {
  return db.query_one<Role>(
      fmt::format(
          "SELECT 'owner' AS post FROM {} WHERE id = ? AND user_id = ? "
          "UNION ALL SELECT 'cashier' FROM shop_staff WHERE shop_id = ? AND user_id = ? ORDER BY post DESC",
          owned_shops),
      shop, user, shop, user);
}

std::vector<Post> posts_of(sql::Connection& db, UserId user) {
  return db.query<Post>(
      fmt::format(
          "SELECT shop_id, user_id, MAX(post) FROM (SELECT id AS shop_id, user_id, 'owner' AS post FROM {} WHERE user_id = ? "
          "UNION ALL SELECT shop_id, user_id, 'cashier' FROM shop_staff WHERE user_id = ?) AS posts "
          "GROUP BY shop_id, user_id ORDER BY shop_id",
          owned_shops),
      user, user);
}

std::vector<UserId> owners_of(sql::Connection& db, ShopId shop) {
  return db.query<UserId>("SELECT user_id FROM " + owned_shops + " WHERE id = ? ORDER BY user_id", shop);
}

}  // namespace linli::staff
