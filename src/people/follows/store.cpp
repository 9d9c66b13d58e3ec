#include "people/follows/store.hpp"

#include "core/text.hpp"
#include "platform/events/outbox.hpp"

namespace linli::follows::store {

std::optional<Counts> counts_of(sql::Connection& db, UserId user) {
  return db.query_one<Counts>("SELECT followers, following FROM follow_count WHERE user_id = ?", user);
}

std::vector<Follower> followers_of(sql::Connection& db, UserId user, Page page) {
  return db.query<Follower>(
      "SELECT follower_id, created_at FROM follow WHERE followee_id = ? "
      "ORDER BY created_at DESC, follower_id DESC LIMIT ? OFFSET ?",
      user, page.count, page.skip);
}

std::vector<UserId> followed_by(sql::Connection& db, UserId user, Page page) {
  return db.query<UserId>(
      "SELECT followee_id FROM follow WHERE follower_id = ? "
      "ORDER BY created_at DESC, followee_id DESC LIMIT ? OFFSET ?",
      user, page.count, page.skip);
}

std::vector<UserId> followed_among(sql::Connection& db, UserId user, const std::vector<UserId>& others) {
  return db.query<UserId>(
      "SELECT followee_id FROM follow WHERE follower_id = ? AND followee_id" + sql::in(others), user, others);
}

std::vector<UserId> followed_by_both(sql::Connection& db, UserId one, UserId other) {
  return db.query<UserId>(
      "SELECT followee_id FROM follow AS one JOIN follow AS other USING (followee_id) "
      "WHERE one.follower_id = ? AND other.follower_id = ?",
      one, other);
}

std::vector<UserId> followed_only_by(sql::Connection& db, UserId one, UserId other) {
  return db.query<UserId>(
      "SELECT followee_id FROM follow AS one WHERE follower_id = ? AND NOT EXISTS "
      "(SELECT 1 FROM follow WHERE follower_id = ? AND followee_id = one.followee_id)",
      one, other);
}

std::vector<Followee> latest_followees_of(sql::Connection& db, UserId user, std::int64_t count) {
  return db.query<Followee>(
      "SELECT followee_id, following FROM (SELECT followee_id, created_at FROM follow WHERE follower_id = ? "
      "ORDER BY created_at DESC, followee_id DESC LIMIT ?) AS latest JOIN follow_count ON user_id = followee_id "
      "ORDER BY created_at DESC, followee_id DESC",
      user, count);
}

std::vector<UserId> also_following(sql::Connection& db, UserId user, UserId other, Page page) {
  return db.query<UserId>(
      "SELECT mine.followee_id FROM follow AS mine STRAIGHT_JOIN follow AS theirs "
      "ON theirs.follower_id = mine.followee_id WHERE mine.follower_id = ? AND theirs.followee_id = ? "
      "ORDER BY mine.followee_id LIMIT ? OFFSET ?",
      user, other, page.count, page.skip);
}

bool set(sql::Connection& db, UserId follower, UserId followee, bool follows, Time now) {
  // Locking both counts first, the lower id before the higher, keeps mutual follows from a deadlock.
  db.execute("INSERT INTO follow_count (user_id) VALUES (?), (?) ON DUPLICATE KEY UPDATE user_id = user_id",
             std::min(follower, followee), std::max(follower, followee));
  const sql::Outcome changed =
      follows
          ? db.execute("INSERT IGNORE INTO follow (follower_id, followee_id, created_at) VALUES (?, ?, ?)",
                       follower, followee, now)
          : db.execute("DELETE FROM follow WHERE follower_id = ? AND followee_id = ?", follower, followee);
  if (changed.matched_rows == 0) return false;

  const int step = follows ? 1 : -1;
  db.execute("UPDATE follow_count SET following = following + ? WHERE user_id = ?", step, follower);
  db.execute("UPDATE follow_count SET followers = followers + ? WHERE user_id = ?", step, followee);
  events::publish(db, follow_changed, {.follower = follower, .followee = followee});
  return true;
}

bool remove_some_of(sql::Connection& db, UserId user, Time now) {
  constexpr Page some{0, 50};
  const auto followees = followed_by(db, user, some);
  const auto followers = followers_of(db, user, some);
  for (const UserId followee : followees) set(db, user, followee, false, now);
  for (const Follower& follower : followers) set(db, follower.user, user, false, now);
  if (!followees.empty() || !followers.empty()) return true;
  db.execute("DELETE FROM follow_count WHERE user_id = ?", user);
  return false;
}

}  // namespace linli::follows::store
