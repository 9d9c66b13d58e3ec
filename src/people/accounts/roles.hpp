#pragma once

#include <boost/describe/enum.hpp>
#include <vector>

#include "common/module/access.hpp"
#include "platform/sql/connection.hpp"

// The site's own staff, each with a part of an admin's rights. Rights are read when they are used, so taking
// them away acts at once.
namespace linli::accounts {

BOOST_DEFINE_ENUM_CLASS(Role, support, moderator, finance)

namespace roles {

std::vector<Role> of(sql::Connection& db, UserId user);
void add(sql::Connection& db, UserId user, Role role);
void remove_all(sql::Connection& db, UserId user);

// Whether they have that access all over the site: as an admin, or by one of their roles.
bool allow(sql::Connection& db, UserId user, const http::Access& access);
// An admin, or someone with a role.
bool works_for_site(sql::Connection& db, UserId user);

}  // namespace roles
}  // namespace linli::accounts
