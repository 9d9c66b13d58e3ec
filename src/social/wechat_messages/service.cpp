#include "social/wechat_messages/service.hpp"

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "people/wechat_logins/store.hpp"
#include "platform/metrics/registry.hpp"
#include "shops/shops/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::wechat_messages {
namespace {

struct News {
  std::string path;
  std::string title;
  ShopId shop;
  Money price;
  std::string note;  // In Chinese, as the templates' own labels are.
};

// These give nothing if it is no longer true, or comes too late.

std::optional<News> of_sale(sql::Connection& db, const Queued& queued, Time now) {
  const auto sale = vouchers::store::find(db, {queued.subject_id}).value();
  if (!sale.is_shown() || is_over(sale, now) || sale.begin_time != queued.about_at ||
      !subscriptions::reminders::is_set(db, queued.user_id, sale.id) ||
      now > queued.about_at + std::chrono::hours{1})
    return std::nullopt;
  return News{.path = fmt::format("/app/deals/{}", sale.id.value),
              .title = sale.title,
              .shop = sale.shop_id,
              .price = sale.pay_value,
              .note = now < queued.about_at ? "即将开售，点击查看" : "已开售，点击查看"};
}

std::optional<News> of_expiry(sql::Connection& db, const Queued& queued, Time now) {
  const auto order = orders::store::find(db, {queued.subject_id}).value();
  if (!is_usable(order.status) || order.due_at != queued.about_at || order.is_overdue(now))
    return std::nullopt;
  return News{.path = fmt::format("/app/orders/{}", order.id.value),
              .title = vouchers::store::terms_at(db, order.bought()).title,
              .shop = order.shop_id,
              .price = order.pay_value,
              .note = "即将到期，请尽快使用"};
}

std::optional<wechat::Message> compose(sql::Connection& db, const Queued& queued, Time now,
                                       const Zone& zone) {
  const bool is_sale = queued.occasion == Occasion::sale;
  const auto binding = wechat_logins::store::find(db, queued.user_id);
  if (!binding || !(is_sale ? binding->sale_messages : binding->expiry_messages)) return std::nullopt;
  const auto news = is_sale ? of_sale(db, queued, now) : of_expiry(db, queued, now);
  if (!news) return std::nullopt;
  return wechat::Message{.openid = binding->openid,
                         .path = news->path,
                         .values = {{"title", news->title},
                                    {"shop", shops::store::find(db, news->shop).value().name},
                                    {"time", zone.format_to_minute(queued.about_at)},
                                    {"price", format_yuan(news->price) + "元"},
                                    {"note", news->note}}};
}

void count(metrics::Registry& registry, wechat::Delivery delivery) {
  constexpr std::array outcomes{"sent", "unwanted", "rejected"};
  registry
      .counter("linli_wechat_messages_total", "Messages handed to WeChat",
               {{"outcome", outcomes.at(std::to_underlying(delivery))}})
      .add();
}

}  // namespace

bool can_fill(const wechat::Template& form) {
  const std::set<std::string> known{"title", "shop", "time", "price", "note"};
  return std::ranges::all_of(form.fields, [&](const auto& field) { return known.contains(field.first); });
}

Task<> Service::on_reminded(std::vector<subscriptions::reminders::Reminded> events) {
  return enqueue(list_of(events, [](const auto& event) {
    return Queued{event.user, Occasion::sale, event.sale.value, event.opening};
  }));
}

Task<> Service::on_expiring(std::vector<orders::expiry_notices::Expiring> events) {
  return enqueue(list_of(events, [](const auto& event) {
    return Queued{event.buyer, Occasion::expiry, event.order.value, event.due};
  }));
}

Task<> Service::enqueue(std::vector<Queued> messages) {
  std::erase_if(messages, [this](const Queued& message) { return !templates_.contains(message.occasion); });
  if (messages.empty()) co_return;
  co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { store::add(db, messages, runtime_.clock.now()); });
}

Task<> Service::send_due() {
  while (!templates_.empty() && !runtime_.tasks.stopping()) {
    const auto some = co_await runtime_.sql.transaction(
        [this](sql::Connection& db) { return store::claim_some(db, runtime_.clock.now()); });
    if (some.empty()) co_return;
    Parallel side_by_side(runtime_.tasks, std::chrono::seconds{30});
    const auto deliveries =
        list_of(some, [&](const Queued& queued) { return side_by_side.start(deliver(queued)); });
    co_await side_by_side.wait();
    for (const auto& delivery : deliveries) {
      if (const auto outcome = delivery->essential()) count(runtime_.metrics(), *outcome);
    }
  }
}

Task<std::optional<wechat::Delivery>> Service::deliver(Queued queued) {
  const auto message = co_await runtime_.sql.read(
      [&](sql::Connection& db) { return compose(db, queued, runtime_.clock.now(), runtime_.zone); });
  std::optional<wechat::Delivery> delivery;
  if (message && templates_.contains(queued.occasion))
    delivery = co_await wechat_->send(templates_.at(queued.occasion), *message);
  co_await runtime_.sql.transaction([&](sql::Connection& db) { store::finish(db, queued); });
  co_return delivery;
}

}  // namespace linli::wechat_messages
