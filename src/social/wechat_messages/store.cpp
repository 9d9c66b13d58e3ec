#include "social/wechat_messages/store.hpp"

namespace linli::wechat_messages::store {

void add(sql::Connection& db, const Agreement& agreement, Time first_try) {
  db.execute("INSERT IGNORE INTO wechat_message (user_id, occasion, subject_id, try_at) VALUES (?, ?, ?, ?)",
             agreement, first_try);
}

std::vector<Agreement> claim_some(sql::Connection& db, Time now) {
  // A day's expiring orders must not keep a sale's buyers waiting until it is over.
  for (const Occasion occasion : {Occasion::sale, Occasion::expiry}) {
    auto due = db.query<Agreement>(
        "SELECT user_id, occasion, subject_id FROM wechat_message FORCE INDEX (by_try) "
        "WHERE occasion = ? AND try_at <= ? LIMIT 8 FOR UPDATE SKIP LOCKED",
        occasion, now);
    for (const Agreement& agreement : due) try_again_at(db, agreement, now + std::chrono::minutes{1});
    if (!due.empty()) return due;
  }
  return {};
}

void try_again_at(sql::Connection& db, const Agreement& agreement, Time time) {
  db.execute("UPDATE wechat_message SET try_at = ? WHERE user_id = ? AND occasion = ? AND subject_id = ?",
             time, agreement);
}

void try_no_later_than(sql::Connection& db, VoucherId sale, Time time) {
  // What is due within a minute may be being sent.
  db.execute("UPDATE wechat_message SET try_at = ? WHERE occasion = 'sale' AND subject_id = ? AND try_at > ?",
             time, sale, time + std::chrono::minutes{1});
}

void remove(sql::Connection& db, const Agreement& agreement) {
  db.execute("DELETE FROM wechat_message WHERE user_id = ? AND occasion = ? AND subject_id = ?", agreement);
}

bool remove_all_of(sql::Connection& db, UserId user) {
  return db.execute("DELETE FROM wechat_message WHERE user_id = ?", user).matched_rows > 0;
}

}  // namespace linli::wechat_messages::store
