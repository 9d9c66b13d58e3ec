#include "features/audit_trail/store.hpp"

#include "core/text.hpp"

namespace linli::audit_trail {

void record(sql::Connection& db, Deed deed, Time now) {
  deed.detail.resize(first_characters(deed.detail, 512).size());
  db.execute(
      "INSERT INTO audit_entry (actor_id, action, shop_id, subject_id, detail, created_at) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      deed, now);
}

void forget_name_of(sql::Connection& db, UserId user) {
  using enum Action;
  const std::vector about_people{cashier_added, staff_removed, admin_granted,
                                 admin_revoked, user_banned,   user_unbanned};
  db.execute("UPDATE audit_entry SET detail = '' WHERE subject_id = ? AND action" + sql::in(about_people),
             user, about_people);
}

}  // namespace linli::audit_trail
