#include "social/wechat_messages/news.hpp"

#include <fmt/format.h>

#include <set>

#include "shops/shops/store.hpp"
#include "social/subscriptions/reminders.hpp"
#include "trade/orders/expiry_notices.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::wechat_messages {
namespace {

struct Facts {
  Time due;
  std::string path;
  std::string title;
  ShopId shop;
  Time time;
  Money price;
  std::string note;  // In Chinese, as the templates' own labels are.
};

std::optional<Facts> of_sale(sql::Connection& db, const Agreement& agreement, Time now) {
  const auto sale = vouchers::store::find(db, {agreement.subject_id});
  if (!sale || !sale->is_shown() || is_over(*sale, now) ||
      !subscriptions::reminders::is_set(db, agreement.user_id, sale->id))
    return std::nullopt;
  const Time opening = sale->begin_time.value_or(now);
  if (now > opening + std::chrono::hours{1}) return std::nullopt;
  const Time soonest = sale->status == vouchers::Status::paused ? now + std::chrono::minutes{2} : now;
  return Facts{.due = std::max(soonest, opening - subscriptions::reminders::lead),
               .path = fmt::format("/app/deals/{}", sale->id.value),
               .title = sale->title,
               .shop = sale->shop_id,
               .time = opening,
               .price = sale->pay_value,
               .note = now < opening ? "即将开售，点击查看" : "已开售，点击查看"};
}

std::optional<Facts> of_expiry(sql::Connection& db, const Agreement& agreement, Time now) {
  const auto order = orders::store::find(db, {agreement.subject_id});
  if (!order || order->user_id != agreement.user_id || !is_usable(order->status) || !order->due_at ||
      order->is_overdue(now))
    return std::nullopt;
  return Facts{.due = orders::expiry_notices::time_for(*order),
               .path = fmt::format("/app/orders/{}", order->id.value),
               .title = vouchers::store::terms_at(db, order->bought()).title,
               .shop = order->shop_id,
               .time = *order->due_at,
               .price = order->pay_value,
               .note = "即将到期，请尽快使用"};
}

}  // namespace

std::optional<News> news_for(sql::Connection& db, const Agreement& agreement, Time now, const Zone& zone) {
  const auto facts =
      agreement.occasion == Occasion::sale ? of_sale(db, agreement, now) : of_expiry(db, agreement, now);
  if (!facts) return std::nullopt;
  return News{.due = facts->due,
              .message = {.path = facts->path,
                          .values = {{"title", facts->title},
                                     {"shop", shops::store::find(db, facts->shop).value().name},
                                     {"time", zone.format_to_minute(facts->time)},
                                     {"price", format_yuan(facts->price) + "元"},
                                     {"note", facts->note}}}};
}

bool can_fill(const wechat::Template& form) {
  const std::set<std::string> known{"title", "shop", "time", "price", "note"};
  return std::ranges::all_of(form.fields, [&](const auto& field) { return known.contains(field.first); });
}

}  // namespace linli::wechat_messages
