#include "social/subscriptions/store.hpp"

#include "platform/events/outbox.hpp"
#include "shops/shops/store.hpp"

namespace linli::subscriptions::store {

void set(sql::Connection& db, UserId user, ShopId shop, bool subscribed, Time now) {
  if (subscribed) {
    db.execute("INSERT IGNORE INTO subscription (shop_id, user_id, created_at) VALUES (?, ?, ?)", shop, user,
               now);
  } else {
    db.execute("DELETE FROM subscription WHERE shop_id = ? AND user_id = ?", shop, user);
  }
  events::publish(db, subscriptions_changed, user);
}

Standing standing(sql::Connection& db, std::optional<UserId> user, ShopId shop) {
  return *db.query_one<Standing>(
      "SELECT EXISTS (SELECT 1 FROM subscription WHERE shop_id = ? AND user_id = ?), "
      "(SELECT COUNT(*) FROM (SELECT 1 FROM subscription WHERE shop_id = ? LIMIT 10000) AS counted)",
      shop, user, shop);
}

std::vector<ShopId> shops_of(sql::Connection& db, UserId user, Page page) {
  return db.query<ShopId>(
      "SELECT shop_id FROM subscription WHERE user_id = ? ORDER BY created_at DESC, shop_id DESC LIMIT ? OFFSET ?",
      user, page.count, page.skip);
}

std::vector<UserId> subscribers_after(sql::Connection& db, ShopId shop, UserId after, std::int64_t count) {
  return db.query<UserId>(
      "SELECT user_id FROM subscription WHERE shop_id = ? AND user_id > ? ORDER BY user_id LIMIT ?", shop,
      after, count);
}

NewsId post(sql::Connection& db, const News& news) {
  const NewsId id{db.execute("INSERT INTO shop_news " +
                                 sql::values_for(sql::columns_of<News>({{"create_time", "created_at"}})) +
                                 " ON DUPLICATE KEY UPDATE is_shown = TRUE, text = ?",
                             news, news.text)
                      .inserted_id};
  const NewsId posted =
      news.subject_id ? db.query_one<NewsId>("SELECT id FROM shop_news WHERE kind = ? AND subject_id = ?",
                                             news.kind, news.subject_id)
                            .value()
                      : id;
  events::publish(db, news_posted, posted);
  return posted;
}

void hide(sql::Connection& db, NewsId id) {
  if (db.execute("UPDATE shop_news SET is_shown = FALSE WHERE id = ? AND is_shown", id).matched_rows > 0) {
    events::publish(db, news_hidden, id);
  }
}

void hide(sql::Connection& db, NewsKind kind, std::int64_t subject) {
  if (const auto id =
          db.query_one<NewsId>("SELECT id FROM shop_news WHERE kind = ? AND subject_id = ?", kind, subject))
    hide(db, *id);
}

std::int64_t announcements_since(sql::Connection& db, ShopId shop, Time since) {
  return *db.query_one<std::int64_t>(
      "SELECT COUNT(*) FROM shop_news USE INDEX (by_time) WHERE shop_id = ? AND kind = 'announcement' AND created_at >= ?",
      shop, since);
}

bool follows_at_least(sql::Connection& db, const News& news, std::int64_t count) {
  return db
      .query_one<bool>(
          "SELECT 1 FROM shop_news USE INDEX (by_time) WHERE shop_id = ? AND kind = ? AND created_at > ? AND id < ? LIMIT 1 OFFSET ?",
          news.shop_id, news.kind, news.create_time - std::chrono::days{1}, news.id, count - 1)
      .has_value();
}

std::vector<NewsView> find_all(sql::Connection& db, const std::vector<NewsId>& ids) {
  return db.query<NewsView>(
      "SELECT news.id, shop_id, kind, subject_id, text, news.created_at, name, images FROM shop_news AS news "
      "JOIN " +
          shops::store::view +
          " AS shop ON shop.id = shop_id WHERE is_shown AND shop_status = 'open' AND news.id" + sql::in(ids) +
          " ORDER BY news.id DESC",
      ids);
}

std::vector<NewsId> news_of(sql::Connection& db, ShopId shop, Page page) {
  return db.query<NewsId>(
      "SELECT id FROM shop_news WHERE shop_id = ? AND is_shown = TRUE ORDER BY id DESC LIMIT ? OFFSET ?",
      shop, page.count, page.skip);
}

std::vector<NewsId> inbox_of(sql::Connection& db, UserId user) {
  return db.query<NewsId>(
      "SELECT id FROM subscription STRAIGHT_JOIN shop_news AS news ON news.shop_id = subscription.shop_id "
      "WHERE user_id = ? AND is_shown = TRUE ORDER BY id DESC LIMIT ?",
      user, inbox_length);
}

std::optional<UserId> told_up_to(sql::Connection& db, NewsId id) {
  return db.query_one<UserId>("SELECT told_up_to FROM shop_news WHERE id = ? AND is_shown", id);
}

bool move_told_up_to(sql::Connection& db, NewsId id, UserId from, UserId to) {
  return db.execute("UPDATE shop_news SET told_up_to = ? WHERE id = ? AND told_up_to = ? AND is_shown", to,
                    id, from)
             .matched_rows > 0;
}

void remove_all_of(sql::Connection& db, UserId user) {
  db.execute("DELETE FROM subscription WHERE user_id = ?", user);
  db.execute("DELETE FROM sale_reminder WHERE user_id = ?", user);
  events::publish(db, subscriptions_changed, user);
}

bool move_some(sql::Connection& db, ShopId from, ShopId into) {
  const auto people = subscribers_after(db, from, {}, 500);
  db.execute("UPDATE IGNORE subscription SET shop_id = ? WHERE shop_id = ? AND user_id" + sql::in(people),
             into, from, people);
  // Those who had both.
  db.execute("DELETE FROM subscription WHERE shop_id = ? AND user_id" + sql::in(people), from, people);
  events::publish_all(db, subscriptions_changed, people);
  return db.execute("UPDATE shop_news SET shop_id = ? WHERE shop_id = ? LIMIT 500", into, from).matched_rows >
             0 ||
         !people.empty();
}

}  // namespace linli::subscriptions::store
