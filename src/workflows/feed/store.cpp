#include "workflows/feed/store.hpp"

namespace linli::feed::store {

std::vector<blogs::Post> feed_of(sql::Connection& db, UserId reader, Time until, Page page) {
  return db.query<blogs::Post>(
      "SELECT blog.created_at, blog.id, blog.user_id FROM follow JOIN blog ON blog.user_id = followee_id "
      "WHERE follower_id = ? AND NOT is_hidden AND blog.created_at <= ? ORDER BY blog.created_at DESC, blog.id DESC LIMIT ? OFFSET ?",
      reader, until, page.count, page.skip);
}

std::vector<Recipient> followers_after(sql::Connection& db, UserId author, const Recipient& after,
                                       std::int64_t count) {
  return db.query<Recipient>(
      "SELECT created_at, follower_id, seen_at FROM follow LEFT JOIN feed_reader ON user_id = follower_id "
      "WHERE followee_id = ? AND (created_at > ? OR (created_at = ? AND follower_id > ?)) "
      "ORDER BY created_at, follower_id LIMIT ?",
      author, after.following_since, after.following_since, after.user, count);
}

void note_seen(sql::Connection& db, UserId reader, Time now) {
  db.execute("INSERT INTO feed_reader (user_id, seen_at) VALUES (?, ?) ON DUPLICATE KEY UPDATE seen_at = ?",
             reader, now, now);
}

std::vector<std::int64_t> big_authors(sql::Connection& db) {
  return db.query<std::int64_t>("SELECT user_id FROM feed_big_author");
}

void add_big_author(sql::Connection& db, UserId author) {
  db.execute("INSERT IGNORE INTO feed_big_author (user_id) VALUES (?)", author);
}

void forget(sql::Connection& db, UserId user) {
  db.execute("DELETE FROM feed_reader WHERE user_id = ?", user);
  db.execute("DELETE FROM feed_big_author WHERE user_id = ?", user);
}

}  // namespace linli::feed::store
