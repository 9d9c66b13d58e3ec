#include "features/reviews/store.hpp"

#include "features/pictures/store.hpp"
#include "features/shops/store.hpp"

namespace linli::reviews::store {
namespace {

// In the order of Review's members.
const std::string columns = "id, shop_id, user_id, stars, text, images, reply, created_at, updated_at";
const std::string select = "SELECT " + columns + " FROM review WHERE ";

void count(sql::Connection& db, const shops::Shop& shop, std::int64_t old_stars, std::int64_t new_stars) {
  auto tally =
      db.query_one<Tally>("SELECT reviews, points, start_score FROM review_tally WHERE shop_id = ?", shop.id);
  if (!tally || tally->reviews != shop.comments || tally->score() != shop.score) {
    tally = Tally::starting_at(shop.comments, shop.score);
  }
  tally->replace(old_stars, new_stars);
  db.execute(
      "INSERT INTO review_tally (shop_id, reviews, points, start_score) VALUES (?, ?, ?, ?) "
      "ON DUPLICATE KEY UPDATE reviews = ?, points = ?, start_score = ?",
      shop.id, *tally, *tally);
  shops::store::set_rating(db, shop.id, tally->reviews, tally->score());
}

}  // namespace

std::optional<Review> find(sql::Connection& db, ReviewId id) {
  return db.query_one<Review>(select + "id = ?", id);
}

std::optional<Review> find_by(sql::Connection& db, UserId user, ShopId shop) {
  return db.query_one<Review>(select + "user_id = ? AND shop_id = ?", user, shop);
}

std::vector<Review> newest_of(sql::Connection& db, ShopId shop, Page page) {
  return db.query<Review>(select + "shop_id = ? ORDER BY id DESC LIMIT ? OFFSET ?", shop, page.count,
                          page.skip);
}

ReviewId put(sql::Connection& db, const shops::Shop& shop, const Review& review) {
  const auto earlier = find_by(db, review.user_id, shop.id);
  ReviewId id;
  if (earlier) {
    id = earlier->id;
    db.execute("UPDATE review SET stars = ?, text = ?, images = ?, updated_at = ? WHERE id = ?", review.stars,
               review.text, review.images, review.update_time, id);
  } else {
    id = {db.execute("INSERT INTO review (" + columns + ") VALUES " + sql::placeholders(1, 9), review)
              .inserted_id};
  }
  pictures::store::set_uses(db, {"review", id.value}, review.images, review.user_id, review.update_time);
  count(db, shop, earlier ? earlier->stars : 0, review.stars);
  return id;
}

void remove(sql::Connection& db, const shops::Shop& shop, const Review& review, Time now) {
  db.execute("DELETE FROM review WHERE id = ?", review.id);
  pictures::store::set_uses(db, {"review", review.id.value}, "", review.user_id, now);
  count(db, shop, review.stars, 0);
}

void set_reply(sql::Connection& db, ReviewId id, const std::optional<std::string>& reply) {
  db.execute("UPDATE review SET reply = ? WHERE id = ?", reply, id);
}

}  // namespace linli::reviews::store
