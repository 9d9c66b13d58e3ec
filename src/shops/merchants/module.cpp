#include "shops/merchants/module.hpp"

#include "shops/merchants/applications.hpp"
#include "shops/merchants/staff.hpp"

namespace linli::merchants {
namespace {

// Others depend on a shop's owner.
Result<> refuse_owner(sql::Connection& db, UserId user) {
  if (std::ranges::count(staff::posts_of(db, user), staff::Role::owner, &staff::Post::role) == 0) return {};
  return refuse("owns_shop", "你是店主，请先联系管理员移交店铺",
                "You own a shop; ask an admin to take it off you first");
}

void leave_the_shops(sql::Connection& db, UserId user) {
  for (const staff::Post& post : staff::posts_of(db, user)) staff::remove(db, user, post.shop_id);
  remove_applications_by(db, user);
}

PersonalData personal_data() {
  const ExportSection roles{.name = "shop_roles",
                            .columns = "shop_id, role",
                            .rows = "FROM shop_staff WHERE user_id = ?",
                            .key = "shop_id"};
  const ExportSection applications{
      .name = "applications",
      .columns = "kind, name, address, contact, note, status, reason, created_at",
      .rows = "FROM merchant_application WHERE user_id = ?",
      .key = "id",
      .rows_per_read = 100};
  const Erasure erasure{
      .may_leave = refuse_owner,
      .on_closing = [](sql::Connection& db, const Leaver& leaver, Time) { leave_the_shops(db, leaver.user); },
      // Again, for a request that was under way at the closing.
      .on_deleting = [](sql::Connection& db, const Leaver& leaver,
                        UserId) { leave_the_shops(db, leaver.user); },
  };
  return {{roles, applications}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, shops::Service& shops) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, shops); },
      .personal_data = personal_data(),
  };
}

}  // namespace linli::merchants
