#include "social/wechat_messages/service.hpp"

#include "core/parallel.hpp"
#include "people/wechat_logins/store.hpp"
#include "platform/metrics/registry.hpp"
#include "social/wechat_messages/news.hpp"

namespace linli::wechat_messages {
namespace {

void count(metrics::Registry& registry, wechat::Delivery delivery) {
  constexpr std::array outcomes{"sent", "unwanted", "rejected"};
  registry
      .counter("linli_wechat_messages_total", "Messages handed to WeChat",
               {{"outcome", outcomes.at(std::to_underlying(delivery))}})
      .add();
}

}  // namespace

Task<Result<>> Service::agree(Agreement agreement) {
  return runtime_.sql.transaction([this, agreement](sql::Connection& db) -> Result<> {
    const auto news = news_for(db, agreement, runtime_.clock.now(), runtime_.zone);
    if (!news || !templates_.contains(agreement.occasion))
      return refuse("not_found", "没有可以发送的提醒", "There is no such message to send");
    wechat_logins::store::Wishes wishes;
    (agreement.occasion == Occasion::sale ? wishes.sale_messages : wishes.expiry_messages) = true;
    LINLI_TRY(wechat_logins::store::set_wishes(db, agreement.user_id, wishes));
    store::add(db, agreement, news->due);
    return {};
  });
}

Task<> Service::on_vouchers_changed(std::vector<VoucherId> ids) {
  if (!templates_.contains(Occasion::sale)) co_return;
  co_await runtime_.sql.transaction([&](sql::Connection& db) {
    for (const VoucherId id : ids) store::try_no_later_than(db, id, runtime_.clock.now());
  });
}

Task<> Service::send_due() {
  while (!templates_.empty() && !runtime_.tasks.stopping()) {
    const auto some = co_await runtime_.sql.transaction(
        [this](sql::Connection& db) { return store::claim_some(db, runtime_.clock.now()); });
    if (some.empty()) co_return;
    Parallel side_by_side(runtime_.tasks, std::chrono::seconds{30});
    const auto deliveries =
        list_of(some, [&](const Agreement& one) { return side_by_side.start(deliver(one)); });
    co_await side_by_side.wait();
    for (const auto& delivery : deliveries) {
      if (const auto outcome = delivery->essential()) count(runtime_.metrics(), *outcome);
    }
  }
}

std::optional<wechat::Message> Service::take_if_due(sql::Connection& db, const Agreement& agreement) const {
  const Time now = runtime_.clock.now();
  const auto binding = wechat_logins::store::find(db, agreement.user_id);
  const bool is_wanted =
      binding && (agreement.occasion == Occasion::sale ? binding->sale_messages : binding->expiry_messages);
  auto news = is_wanted && templates_.contains(agreement.occasion)
                  ? news_for(db, agreement, now, runtime_.zone)
                  : std::nullopt;
  if (!news) {
    store::remove(db, agreement);
    return std::nullopt;
  }
  if (news->due > now) {
    store::try_again_at(db, agreement, news->due);
    return std::nullopt;
  }
  news->message.openid = binding->openid;
  return news->message;
}

Task<std::optional<wechat::Delivery>> Service::deliver(Agreement agreement) {
  const auto message =
      co_await runtime_.sql.transaction([&](sql::Connection& db) { return take_if_due(db, agreement); });
  if (!message) co_return std::nullopt;
  const wechat::Delivery delivery = co_await wechat_->send(templates_.at(agreement.occasion), *message);
  co_await runtime_.sql.transaction([&](sql::Connection& db) { store::remove(db, agreement); });
  co_return delivery;
}

}  // namespace linli::wechat_messages
