#include "features/notifications/store.hpp"

#include "core/text.hpp"

namespace linli::notifications::store {

void send(sql::Connection& db, const std::vector<UserId>& readers, Notice notice, Time now,
          const std::optional<Cause>& cause) {
  notice.detail.resize(first_characters(notice.detail, 255).size());
  db.execute(
      "INSERT INTO notification (kind, subject_id, detail, actor_id, created_at, cause, user_id) "
      "SELECT ?, ?, ?, ?, ?, ?, id FROM account WHERE NOT id <=> ? AND id" +
          sql::in(readers),
      notice, now, cause ? std::optional(cause->path) : std::nullopt, notice.actor_id, readers);
}

bool take_back(sql::Connection& db, const Cause& cause, std::int64_t count) {
  return db.execute("DELETE FROM notification WHERE cause LIKE ? LIMIT ?", cause.path + "%", count)
             .matched_rows > 0;
}

void send_once(sql::Connection& db, UserId reader, const Notice& notice, Time now,
               const std::optional<Cause>& cause) {
  const auto earlier = db.query_one<bool>(
      "SELECT 1 FROM notification WHERE actor_id = ? AND user_id = ? AND kind = ? AND subject_id = ? LIMIT 1",
      notice.actor_id, reader, notice.kind, notice.subject_id);
  if (!earlier) send(db, {reader}, notice, now, cause);
}

std::vector<Notification> newest_of(sql::Connection& db, UserId reader, Page page) {
  return db.query<Notification>(
      "SELECT kind, subject_id, detail, actor_id, id, is_read, created_at FROM notification "
      "WHERE user_id = ? ORDER BY id DESC LIMIT ? OFFSET ?",
      reader, page.count, page.skip);
}

std::int64_t count_unread(sql::Connection& db, UserId reader) {
  return *db.query_one<std::int64_t>(
      "SELECT COUNT(*) FROM (SELECT 1 FROM notification WHERE user_id = ? AND is_read = FALSE LIMIT ?) AS unread",
      reader, max_unread_counted);
}

void mark_read(sql::Connection& db, UserId reader, NotificationId up_to) {
  db.execute("UPDATE notification SET is_read = TRUE WHERE user_id = ? AND is_read = FALSE AND id <= ?",
             reader, up_to);
}

bool remove_some_of(sql::Connection& db, UserId user) {
  return db.execute("DELETE FROM notification WHERE user_id = ? LIMIT 1000", user).matched_rows > 0 ||
         db.execute("DELETE FROM notification WHERE actor_id = ? LIMIT 1000", user).matched_rows > 0;
}

}  // namespace linli::notifications::store
