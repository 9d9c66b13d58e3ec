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

}  // namespace linli::audit_trail
