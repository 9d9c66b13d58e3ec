#include "social/subscriptions/module.hpp"

#include "shops/shops/life.hpp"
#include "social/subscriptions/reminders.hpp"
#include "social/subscriptions/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::subscriptions {
namespace {

PersonalData personal_data_of(Service& subscriptions) {
  const ExportSection subscribed{.name = "subscriptions",
                                 .columns = "shop_id, created_at",
                                 .rows = "FROM subscription WHERE user_id = ?",
                                 .key = "created_at, shop_id"};
  const ExportSection reminded{.name = "sale_reminders",
                               .columns = "voucher_id",
                               .rows = "FROM sale_reminder WHERE user_id = ?",
                               .key = "voucher_id"};
  const Erasure erasure{
      .erase_from_redis = [&](UserId user) { return subscriptions.drop_inboxes({user}); },
      .on_deleting = [](sql::Connection& db, const Leaver& leaver,
                        UserId) { store::remove_all_of(db, leaver.user); },
  };
  return {{subscribed, reminded}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& subscriptions) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, subscriptions, runtime); },
      .listeners = {events::listen(vouchers::store::voucher_changed, subscriptions,
                                   &Service::on_vouchers_changed),
                    events::listen(store::news_posted, subscriptions, &Service::on_news_posted),
                    events::listen(store::news_hidden, subscriptions, &Service::on_news_hidden),
                    events::listen(store::subscriptions_changed, subscriptions, &Service::drop_inboxes)},
      .jobs = {{.name = "sending reminders",
                .pause = Millis{1000},
                .run = [&] { return runtime.in_batches(reminders::send_some); }}},
      .follow_shop = shops::when_merged(runtime, store::move_some),
      .personal_data = personal_data_of(subscriptions),
  };
}

}  // namespace linli::subscriptions
