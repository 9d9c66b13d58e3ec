#include "shops/merchants/module.hpp"

#include "shops/merchants/applications.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/merchants/store.hpp"

namespace linli::merchants {
namespace {

// Others depend on a shop's owner.
Result<> refuse_owner(sql::Connection& db, UserId user) {
  if (std::ranges::count(staff::posts_of(db, user), staff::Role::owner, &staff::Post::role) == 0) return {};
  return refuse("owns_shop", "你是店主，请先联系管理员移交店铺",
                "You own a shop; ask an admin to take it off you first");
}

void leave_the_shops(sql::Connection& db, const Leaver& leaver) {
  store::remove_posts_of(db, leaver.user);
  applications::remove_all_by(db, leaver.user, leaver.now);
}

PersonalData personal_data() {
  const ExportSection roles{.name = "shop_roles",
                            .columns = "shop_id, 'cashier' AS role, phone",
                            .rows = "FROM shop_staff WHERE user_id = ?",
                            .key = "shop_id"};
  const ExportSection owned{.name = "merchants",
                            .columns = "merchant_id, 'owner' AS role, phone",
                            .rows = "FROM merchant_owner WHERE user_id = ?",
                            .key = "merchant_id"};
  const ExportSection applied{
      .name = "applications",
      .columns = "kind, name, address, contact, note, status, reason, licence, branches, created_at",
      .rows = "FROM merchant_application WHERE user_id = ?",
      .key = "id",
      .rows_per_read = 20};
  const Erasure erasure{
      .may_leave = refuse_owner,
      .on_closing = [](sql::Connection& db, const Leaver& leaver, Time) { leave_the_shops(db, leaver); },
      // Again, for a request that was under way at the closing.
      .on_deleting = [](sql::Connection& db, const Leaver& leaver, UserId) { leave_the_shops(db, leaver); },
  };
  return {{roles, owned, applied}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, shops::Life& life) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, life); },
      .follow_shop = shops::when_merged(runtime, store::move_cashiers),
      .personal_data = personal_data(),
  };
}

}  // namespace linli::merchants
