#include "shops/merchants/staff.hpp"

#include "people/accounts/store.hpp"

namespace linli::staff::store {
namespace {

std::unexpected<Refusal> lacks(Role role) {
  return role == Role::owner
             ? not_allowed("只有店主或管理员可以这样做", "Only the shop's owner or an admin may do this")
             : not_allowed("只有店员或管理员可以这样做", "Only the shop's staff or an admin may do this");
}

}  // namespace

Result<> require(sql::Connection& db, std::optional<UserId> user, ShopId shop, Role role) {
  if (!user || role_of(db, *user, shop) >= role || accounts::store::is_admin(db, *user)) return {};
  return lacks(role);
}

Result<Reach> reach_of(sql::Connection& db, UserId user, Role role) {
  if (accounts::store::is_admin(db, user)) return Reach();
  std::vector<ShopId> shops;
  for (const Post& post : posts_of(db, user)) {
    if (post.role >= role) shops.push_back(post.shop_id);
  }
  if (shops.empty()) return lacks(role);
  return shops;
}

std::optional<Role> role_of(sql::Connection& db, UserId user, ShopId shop) {
  return db.query_one<Role>("SELECT role FROM shop_staff WHERE shop_id = ? AND user_id = ?", shop, user);
}

std::vector<Post> posts_of(sql::Connection& db, UserId user) {
  return db.query<Post>("SELECT shop_id, user_id, role FROM shop_staff WHERE user_id = ? ORDER BY shop_id",
                        user);
}

std::size_t count_at(sql::Connection& db, ShopId shop) {
  return *db.query_one<std::size_t>("SELECT COUNT(*) FROM shop_staff WHERE shop_id = ?", shop);
}

std::vector<UserId> owners_of(sql::Connection& db, ShopId shop) {
  return db.query<UserId>("SELECT user_id FROM shop_staff WHERE shop_id = ? AND role = 'owner'", shop);
}

void put(sql::Connection& db, const Post& post) {
  db.execute(
      "INSERT INTO shop_staff (shop_id, user_id, role) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE role = ?",
      post, post.role);
}

void remove(sql::Connection& db, UserId user, ShopId shop) {
  db.execute("DELETE FROM shop_staff WHERE shop_id = ? AND user_id = ?", shop, user);
}

}  // namespace linli::staff::store
