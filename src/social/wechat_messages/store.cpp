#include "social/wechat_messages/store.hpp"

#include "people/wechat_logins/store.hpp"

namespace linli::wechat_messages::store {
namespace {

void set_next_try(sql::Connection& db, const Queued& message, std::optional<Time> time) {
  db.execute(
      "UPDATE wechat_message SET try_at = ? WHERE user_id = ? AND occasion = ? AND subject_id = ? AND about_at = ?",
      time, message);
}

}  // namespace

void add(sql::Connection& db, const std::vector<Queued>& messages, Time now) {
  for (const Queued& message : messages) {
    db.execute(
        "INSERT IGNORE INTO wechat_message (user_id, occasion, subject_id, about_at, try_at) SELECT ?, ?, ?, ?, ? FROM " +
            wechat_logins::store::view + " AS binding WHERE user_id = ? AND " +
            (message.occasion == Occasion::sale ? "sale_messages" : "expiry_messages"),
        message, now, message.user_id);
  }
}

std::vector<Queued> claim_some(sql::Connection& db, Time now) {
  // Each tries in turn, or a day's expiring orders would keep a sale's buyers waiting until it is over.
  for (const Occasion occasion : {Occasion::sale, Occasion::expiry}) {
    auto due = db.query<Queued>(
        "SELECT user_id, occasion, subject_id, about_at FROM wechat_message FORCE INDEX (by_try) "
        "WHERE occasion = ? AND try_at <= ? LIMIT 8 FOR UPDATE SKIP LOCKED",
        occasion, now);
    for (const Queued& message : due) set_next_try(db, message, now + std::chrono::minutes{1});
    if (!due.empty()) return due;
  }
  return {};
}

void finish(sql::Connection& db, const Queued& message) {
  set_next_try(db, message, std::nullopt);
}

bool remove_some_expired(sql::Connection& db, Time now) {
  return db.execute("DELETE FROM wechat_message WHERE about_at < ? LIMIT 1000", now - std::chrono::days{1})
             .matched_rows > 0;
}

bool remove_all_of(sql::Connection& db, UserId user) {
  return db.execute("DELETE FROM wechat_message WHERE user_id = ?", user).matched_rows > 0;
}

}  // namespace linli::wechat_messages::store
