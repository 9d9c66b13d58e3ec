#include "people/accounts/directory.hpp"

#include <fmt/ranges.h>
#include "common/audit_trail/store.hpp"
#include "common/text_index/index.hpp"
#include "core/fold.hpp"
#include "people/accounts/store.hpp"
#include "platform/sql/columns.hpp"

namespace linli::accounts {
namespace {

sql::Found find_users(sql::Connection& db, std::string_view text, Page page) {
  const std::string part = fold(text);
  if (part.empty()) return sql::page_of(db, sql::Listing({.table = "account", .name = "PRIMARY"}), page);
  if (const auto phone = normalise_phone(part))
    return sql::page_of(
        db, sql::Listing({.table = "account", .name = "one_per_phone"}).where("phone = ?", phone), page);
  const auto by_id = db.query_one<std::int64_t>("SELECT id FROM account WHERE id = ?", parse_integer(part));
  return text_index::page_by_name(db, {.kind = text_index::Kind::user, .part = part}, page, by_id);
}

}  // namespace

std::vector<Listed> listed_with(sql::Connection& db, const std::vector<std::int64_t>& ids) {
  const sql::RowSource source{
      .columns = sql::columns_of<Listed>({{"create_time", "created_at"}, {"is_banned", "state = 'banned'"}}),
      .from = "FROM account AS listed"};
  return sql::rows_with<Listed>(db, source, ids);
}

sql::Table<UserRow> user_table(sql::Connection& db, UserId viewer, const UserFilter& filter, Page page) {
  const sql::Found found = find_users(db, json::value_if_given(filter.q).value_or(""), page);
  const bool sees_phones = store::is_admin(db, viewer);
  return {static_cast<const sql::Total&>(found), list_of(listed_with(db, found.ids), [&](Listed user) {
            if (user.phone && !sees_phones) user.phone = mask_phone(*user.phone);
            return UserRow{user, roles::of(db, user.id)};
          })};
}

Result<> set_roles(sql::Connection& db, UserId admin, const NewRoles& change, Time now) {
  const auto user = store::lock(db, change.id);
  if (!user) return no_such_user();
  const auto before = roles::of(db, change.id);
  const auto wanted = distinct(change.roles);
  if (wanted == before) return {};
  if (!wanted.empty() && store::is_locked_out(db, change.id))
    return refuse("banned", "请先解除封禁", "First lift their ban");
  roles::remove_all(db, change.id);
  for (const Role role : wanted) roles::add(db, change.id, role);

  const auto names = [](const std::vector<Role>& some) {
    return fmt::to_string(
        fmt::join(list_of(some, [](Role role) { return boost::describe::enum_to_string(role, ""); }), ","));
  };
  audit_trail::record(db,
                      {.actor = admin,
                       .action = audit_trail::Action::roles_changed,
                       .subject = change.id.value,
                       .detail = user->nick_name,
                       .changes = {{.member = "roles", .from = names(before), .to = names(wanted)}}},
                      now);
  return {};
}

Result<> change_role(sql::Connection& db, UserId admin, RoleChange change, Time now) {
  if (change.id == admin && !change.is_admin) {
    return refuse("own_role", "不能取消自己的管理员身份",
                  "You cannot give up your own admin role; ask another admin");
  }
  const auto user = store::lock(db, change.id);
  if (!user) return no_such_user();
  if (change.is_admin && store::is_locked_out(db, change.id))
    return refuse("banned", "请先解除封禁", "First lift their ban");

  const auto action =
      change.is_admin ? audit_trail::Action::admin_granted : audit_trail::Action::admin_revoked;
  audit_trail::record(
      db, {.actor = admin, .action = action, .subject = change.id.value, .detail = user->nick_name}, now);
  store::set_admin(db, change.id, change.is_admin);
  return {};
}

}  // namespace linli::accounts
