#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "social/subscriptions/module.hpp"
#include "social/subscriptions/reminders.hpp"

namespace linli::subscriptions {

void add_routes(http::Routes& routes, Service& subscriptions, const Runtime& runtime) {
  using http::Caller;
  using OneShop = http::One<ShopId>;
  using OneVoucher = http::One<VoucherId>;

  routes.add(
      {"GET", "/shop/{id}/subscription", Access::anyone,
       "Whether I subscribe to a shop, and how many do; counting stops at 10,000"},
      [&](const Caller& caller, const OneShop& in) { return subscriptions.standing(caller.user, in.id); });
  routes.add(
      {"PUT", "/shop/{id}/subscription", Access::user, "Subscribe to a shop's news"},
      [&](const Caller& caller, const OneShop& in) { return subscriptions.set(*caller.user, in.id, true); });
  routes.add(
      {"DELETE", "/shop/{id}/subscription", Access::user, "Stop subscribing to a shop"},
      [&](const Caller& caller, const OneShop& in) { return subscriptions.set(*caller.user, in.id, false); });
  routes.add(
      {"GET", "/subscriptions", Access::user, "The shops that I subscribe to, the latest first"},
      [&](const Caller& caller, const http::Paging& in) { return subscriptions.shops_of(*caller.user, in); });
  routes.add(
      {"GET", "/subscriptions/news", Access::user, "Their newest 200 announcements, vouchers and lotteries"},
      [&](const Caller& caller, const http::Paging& in) { return subscriptions.inbox_of(*caller.user, in); });
  routes.add(
      {"GET", "/shop/{id}/news", Access::anyone, "A shop's news, newest first"},
      [&](const Caller&, const http::PagesOf<ShopId>& in) { return subscriptions.news_of(in.id, in); });
  routes.add({"POST", "/shop/{id}/news", Access::merchant, "Make an announcement to a shop's subscribers"},
             receipts::once(runtime, [&](const Caller& caller, const Announcement& in,
                                         const receipts::Receipt<NewsId>& receipt) {
               return subscriptions.announce(*caller.user, in, receipt);
             }));
  routes.add({"DELETE", "/news/{id}", Access::merchant, "Take an announcement back"},
             [&](const Caller& caller, const http::One<NewsId>& in) {
               return subscriptions.remove_announcement(*caller.user, in.id);
             });

  const auto set_reminder = [runtime](bool wanted) {
    return [runtime, wanted](const Caller& caller, const OneVoucher& in) {
      return runtime.sql.transaction([&, wanted, now = runtime.clock.now()](sql::Connection& db) {
        return reminders::set(db, *caller.user, in.id, wanted, now);
      });
    };
  };
  routes.add({"PUT", "/voucher/{id}/reminder", Access::user, "Remind me five minutes before this sale opens"},
             set_reminder(true));
  routes.add({"DELETE", "/voucher/{id}/reminder", Access::user, "Do not remind me"}, set_reminder(false));
  routes.add({"GET", "/voucher/{id}/reminder", Access::user, "Whether I have asked for a reminder"},
             [&](const Caller& caller, const OneVoucher& in) {
               return runtime.sql.read(
                   [&](sql::Connection& db) { return reminders::is_set(db, *caller.user, in.id); });
             });
}

}  // namespace linli::subscriptions
