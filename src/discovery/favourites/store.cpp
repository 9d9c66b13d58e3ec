#include "discovery/favourites/store.hpp"

#include <fmt/format.h>

#include "people/accounts/store.hpp"
#include "shops/shops/store.hpp"
#include "social/blogs/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::favourites::store {
namespace {

// The ids of what can be shown of that kind.
std::string shown(Kind kind) {
  if (kind == Kind::shop) return shops::store::view;
  if (kind == Kind::voucher) return vouchers::store::published_view;
  return "(SELECT id FROM " + blogs::store::view + " AS post WHERE NOT is_hidden)";
}

Favourite as_of_today(sql::Connection& db, Favourite favourite) {
  if (favourite.kind == Kind::shop)
    favourite.subject_id = shops::store::present_id(db, {favourite.subject_id}).value;
  return favourite;
}

bool is_full(sql::Connection& db, UserId user, Kind kind) {
  return db.query_one<std::int64_t>("SELECT COUNT(*) FROM favourite WHERE user_id = ? AND kind = ?", user,
                                    kind) >= max_of_a_kind;
}

// Nobody could take these out of their list, so they make room. Until then they may come back.
void remove_unseen(sql::Connection& db, UserId user, Kind kind) {
  const auto seen = ids_of(db, user, kind, {0, max_of_a_kind});
  db.execute("DELETE FROM favourite WHERE user_id = ? AND kind = ? AND NOT COALESCE(subject_id" +
                 sql::in(seen) + ", FALSE)",
             user, kind, seen);
}

}  // namespace

Result<> add(sql::Connection& db, Favourite favourite) {
  const auto [user, kind, subject] = as_of_today(db, favourite);
  if (!db.query_one<bool>("SELECT 1 FROM " + shown(kind) + " AS subject WHERE id = ?", subject))
    return refuse("not_found", "要收藏的内容不存在", "What you want to save is not there");
  // One person's requests take turns on this lock, which makes the limit exact.
  if (!accounts::store::lock(db, user)) return accounts::no_such_user();
  if (has(db, favourite)) return {};
  if (is_full(db, user, kind)) remove_unseen(db, user, kind);
  if (is_full(db, user, kind))
    return refuse("too_many_favourites", fmt::format("每类最多收藏 {} 个，请先取消一些", max_of_a_kind),
                  fmt::format("You can save {} of each kind; remove some first", max_of_a_kind));
  db.execute("INSERT INTO favourite (user_id, kind, subject_id) VALUES (?, ?, ?)", user, kind, subject);
  return {};
}

void remove(sql::Connection& db, Favourite favourite) {
  db.execute("DELETE FROM favourite WHERE user_id = ? AND kind = ? AND subject_id IN (?, ?)", favourite,
             as_of_today(db, favourite).subject_id);
}

bool has(sql::Connection& db, Favourite favourite) {
  return db
      .query_one<bool>("SELECT 1 FROM favourite WHERE user_id = ? AND kind = ? AND subject_id = ?",
                       as_of_today(db, favourite))
      .has_value();
}

std::vector<std::int64_t> ids_of(sql::Connection& db, UserId user, Kind kind, Page page) {
  return db.query<std::int64_t>(
      "SELECT subject_id FROM favourite FORCE INDEX (one_per_person) STRAIGHT_JOIN " + shown(kind) +
          " AS subject ON subject.id = subject_id WHERE user_id = ? AND kind = ? "
          "ORDER BY favourite.id DESC LIMIT ? OFFSET ?",
      user, kind, page.count, page.skip);
}

bool move_some(sql::Connection& db, ShopId from, ShopId into) {
  const auto some = db.query<std::int64_t>(
      "SELECT id FROM favourite WHERE kind = 'shop' AND subject_id = ? LIMIT 500", from);
  // Those who have saved both keep one.
  db.execute("UPDATE IGNORE favourite SET subject_id = ? WHERE id" + sql::in(some), into, some);
  db.execute("DELETE FROM favourite WHERE subject_id = ? AND id" + sql::in(some), from, some);
  return !some.empty();
}

bool remove_all_of(sql::Connection& db, UserId user) {
  return db.execute("DELETE FROM favourite WHERE user_id = ?", user).matched_rows > 0;
}

}  // namespace linli::favourites::store
