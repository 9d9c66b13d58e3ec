#pragma once

#include "people/accounts/roles.hpp"
#include "platform/http/paging.hpp"
#include "platform/sql/listing.hpp"

// The accounts as admins see and change them.
namespace linli::accounts {

struct UserFilter : http::Paging {
  std::optional<json::Text<0, 32>> q;  // An id, a phone number or part of a nickname.
};
BOOST_DESCRIBE_STRUCT(UserFilter, (http::Paging), (q))

struct Listed {
  UserId id;
  std::optional<std::string> phone;
  std::string nick_name;
  std::string icon;
  bool is_admin = false;
  Time create_time;
  bool is_banned = false;
};
BOOST_DESCRIBE_STRUCT(Listed, (), (id, phone, nick_name, icon, is_admin, create_time, is_banned))

struct UserRow : Listed {
  std::vector<Role> roles;
};
BOOST_DESCRIBE_STRUCT(UserRow, (Listed), (roles))

struct NewRoles {
  UserId id;
  std::vector<Role> roles;
};
BOOST_DESCRIBE_STRUCT(NewRoles, (), (id, roles))

struct RoleChange {
  UserId id;
  bool is_admin = false;
};
BOOST_DESCRIBE_STRUCT(RoleChange, (), (id, is_admin))

// In the order of the ids.
std::vector<Listed> listed_with(sql::Connection& db, const std::vector<std::int64_t>& ids);
// Newest first, unless a name is searched for. Only an admin sees whole phone numbers.
sql::Table<UserRow> user_table(sql::Connection& db, UserId viewer, const UserFilter& filter, Page page);
Result<> change_role(sql::Connection& db, UserId admin, RoleChange change, Time now);
Result<> set_roles(sql::Connection& db, UserId admin, const NewRoles& change, Time now);

}  // namespace linli::accounts
