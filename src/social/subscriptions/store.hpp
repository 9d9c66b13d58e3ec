#pragma once

#include "core/page.hpp"
#include "platform/events/topic.hpp"
#include "platform/sql/connection.hpp"
#include "social/subscriptions/model.hpp"

namespace linli::subscriptions::store {

inline constexpr events::Topic<NewsId> news_posted{"news.posted"};
inline constexpr events::Topic<NewsId> news_hidden{"news.hidden"};
inline constexpr events::Topic<UserId> subscriptions_changed{"subscriptions.changed"};

// For other modules' joins.
inline const std::string view = "(SELECT shop_id, user_id, created_at FROM subscription)";

void set(sql::Connection& db, UserId user, ShopId shop, bool subscribed, Time now);
Standing standing(sql::Connection& db, std::optional<UserId> user, ShopId shop);
// Newest first.
std::vector<ShopId> shops_of(sql::Connection& db, UserId user, Page page);
// By id.
std::vector<UserId> subscribers_after(sql::Connection& db, ShopId shop, UserId after, std::int64_t count);

// A voucher or lottery that has had its news gets that shown again, with the new text, and nobody is told
// twice.
NewsId post(sql::Connection& db, const News& news);
void hide(sql::Connection& db, NewsId id);
void hide(sql::Connection& db, NewsKind kind, std::int64_t subject);
std::int64_t announcements_since(sql::Connection& db, ShopId shop, Time since);

// Whether the shop had that many of this kind in the 24 hours before it.
bool follows_at_least(sql::Connection& db, const News& news, std::int64_t count);

// These give only news that is shown, newest first. find_all() also leaves out that of shops that are not
// open.
std::vector<NewsView> find_all(sql::Connection& db, const std::vector<NewsId>& ids);
std::vector<NewsId> news_of(sql::Connection& db, ShopId shop, Page page);
std::vector<NewsId> inbox_of(sql::Connection& db, UserId user);

// The last subscriber who has been told; nothing if the news is hidden.
std::optional<UserId> told_up_to(sql::Connection& db, NewsId id);
// Returns false if another has told those people first, or the news is hidden. It locks the news.
bool move_told_up_to(sql::Connection& db, NewsId id, UserId from, UserId to);

// Their subscriptions and their reminders.
void remove_all_of(sql::Connection& db, UserId user);

// For a shop that was merged: its subscribers and its news. Returns false if there were none.
bool move_some(sql::Connection& db, ShopId from, ShopId into);

}  // namespace linli::subscriptions::store
