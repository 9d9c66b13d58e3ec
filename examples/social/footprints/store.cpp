#include "social/footprints/store.hpp"

namespace linli::footprints::store {

void add(sql::Connection& db, UserId user, ShopId shop) {
  db.execute("INSERT IGNORE INTO footprint (user_id, shop_id) VALUES (?, ?)", user, shop);
}

void remove(sql::Connection& db, UserId user, ShopId shop) {
  db.execute("DELETE FROM footprint WHERE user_id = ? AND shop_id = ?", user, shop);
}

std::vector<ShopId> shops_of(sql::Connection& db, UserId user) {
  return db.query<ShopId>("SELECT shop_id FROM footprint WHERE user_id = ? ORDER BY shop_id", user);
}

bool remove_all_of(sql::Connection& db, UserId user) {
  return db.execute("DELETE FROM footprint WHERE user_id = ?", user).matched_rows > 0;
}

}  // namespace linli::footprints::store
