#pragma once

#include "platform/http/paging.hpp"
#include "platform/sql/listing.hpp"

// The accounts as admins see and change them.
namespace linli::accounts {

struct UserFilter : http::Paging {
  std::optional<json::Text<0, 32>> q;  // An id, a phone number or part of a nickname.
};
BOOST_DESCRIBE_STRUCT(UserFilter, (http::Paging), (q))

struct UserRow {
  UserId id;
  std::optional<std::string> phone;
  std::string nick_name;
  std::string icon;
  bool is_admin = false;
  Time create_time;
  bool is_banned = false;
};
BOOST_DESCRIBE_STRUCT(UserRow, (), (id, phone, nick_name, icon, is_admin, create_time, is_banned))

struct RoleChange {
  UserId id;
  bool is_admin = false;
};
BOOST_DESCRIBE_STRUCT(RoleChange, (), (id, is_admin))

// Newest first, unless a name is searched for.
sql::Table<UserRow> user_table(sql::Connection& db, const UserFilter& filter, Page page);
Result<> change_role(sql::Connection& db, UserId admin, RoleChange change, Time now);

}  // namespace linli::accounts
