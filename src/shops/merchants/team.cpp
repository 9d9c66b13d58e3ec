#include "shops/merchants/team.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/audit_trail/store.hpp"
#include "people/accounts/store.hpp"
#include "people/notifications/store.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"

namespace linli::merchants {
namespace {

using staff::Role;

constexpr std::size_t max_team = 50;

std::string nick_name_of(sql::Connection& db, UserId user) {
  return accounts::store::find_all(db, {user.value}).at(0).nick_name;
}

}  // namespace

std::vector<Workplace> workplaces_of(sql::Connection& db, UserId user) {
  return db.query<Workplace>("SELECT id, name, role FROM shop_staff JOIN " + shops::store::view +
                                 " AS shop ON id = shop_id WHERE user_id = ? ORDER BY id",
                             user);
}

Result<std::vector<Member>> team_of(sql::Connection& db, UserId owner, ShopId shop) {
  LINLI_TRY(staff::require(db, owner, shop, Role::owner));
  return db.query<Member>("SELECT id, nick_name, icon, role FROM shop_staff JOIN " + accounts::store::view +
                              " AS account ON id = user_id "
                              "WHERE shop_id = ? ORDER BY role DESC, id",
                          shop);
}

Result<UserId> add_cashier(sql::Connection& db, UserId owner, ShopId shop, std::string_view phone, Time now) {
  LINLI_TRY(staff::require(db, owner, shop, Role::owner));
  const auto place = shops::store::lock(db, shop);
  if (!place) return shops::no_such_shop();
  const auto digits = accounts::normalise_phone(phone);
  if (!digits) return accounts::invalid_phone();
  const auto user = accounts::store::find_by_phone(db, *digits);
  if (!user)
    return refuse_field("phone", "尚未注册，请对方先登录一次", "has no account; ask them to log in once");
  if (staff::role_of(db, *user, shop)) return *user;
  if (staff::count_at(db, shop) >= max_team) {
    return refuse("team_full", fmt::format("一家店最多 {} 名员工", max_team),
                  fmt::format("A shop can have at most {} staff", max_team));
  }
  staff::put(db, {shop, *user, Role::cashier});
  audit_trail::record(db,
                      {.actor = owner,
                       .action = audit_trail::Action::cashier_added,
                       .shop = shop,
                       .subject = user->value,
                       .detail = nick_name_of(db, *user)},
                      now);
  notifications::store::send_once(db, *user,
                                  {.kind = notifications::Kind::made_cashier,
                                   .subject_id = {shop.value},
                                   .detail = place->name,
                                   .actor_id = owner},
                                  now);
  return *user;
}

Result<> remove_member(sql::Connection& db, UserId actor, ShopId shop, UserId member, Time now) {
  if (actor != member) LINLI_TRY(staff::require(db, actor, shop, Role::owner));
  const auto role = staff::role_of(db, member, shop);
  if (!role) return {};
  if (role == Role::owner && !accounts::store::is_admin(db, actor)) {
    return not_allowed("只有管理员可以移除店主", "Only an admin may remove an owner");
  }
  staff::remove(db, member, shop);
  audit_trail::record(db,
                      {.actor = actor,
                       .action = audit_trail::Action::staff_removed,
                       .shop = shop,
                       .subject = member.value,
                       .detail = nick_name_of(db, member)},
                      now);
  return {};
}

}  // namespace linli::merchants
