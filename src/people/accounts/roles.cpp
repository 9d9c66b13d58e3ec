#include "people/accounts/roles.hpp"

#include "people/accounts/store.hpp"

namespace linli::accounts::roles {
namespace {

unsigned bit_of(Role role) {
  if (role == Role::support) return Holder::support;
  return role == Role::moderator ? Holder::moderator : Holder::finance;
}

}  // namespace

std::vector<Role> of(sql::Connection& db, UserId user) {
  return db.query<Role>("SELECT role FROM account_role WHERE user_id = ? ORDER BY role", user);
}

void add(sql::Connection& db, UserId user, Role role) {
  db.execute("INSERT IGNORE INTO account_role (user_id, role) VALUES (?, ?)", user, role);
}

void remove_all(sql::Connection& db, UserId user) {
  db.execute("DELETE FROM account_role WHERE user_id = ?", user);
}

bool allow(sql::Connection& db, UserId user, const http::Access& access) {
  if (store::is_admin(db, user)) return true;
  // Spares a query on the routes of shops' staff.
  if ((access.rank->holders & ~(Holder::cashier | Holder::owner)) == 0) return false;
  return std::ranges::any_of(of(db, user),
                             [&](Role role) { return (access.rank->holders & bit_of(role)) != 0; });
}

bool works_for_site(sql::Connection& db, UserId user) {
  return allow(db, user, Access::console);
}

}  // namespace linli::accounts::roles
