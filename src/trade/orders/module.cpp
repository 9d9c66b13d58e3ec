#include "trade/orders/module.hpp"

#include "people/accounts/phone_hashes.hpp"
#include "shops/shops/life.hpp"
#include "trade/orders/expiry_notices.hpp"
#include "trade/orders/former.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::orders {
namespace {

Task<Result<>> cancel_open_orders(Service& orders, UserId buyer) {
  co_await orders.cancel_all_of(buyer);
  co_return Result<>();
}

void remember_purchases(sql::Connection& db, const Leaver& leaver, Time hash_kept_until) {
  if (const auto hash = accounts::phone_hashes::make(db, leaver.user))
    former::keep(db, leaver.user, *hash, hash_kept_until);
}

// Shops' statements need the orders, so those stay, without a buyer.
void disown_orders(sql::Connection& db, const Leaver& leaver, UserId nobody) {
  if (!store::open_of(db, leaver.user).empty())
    throw Unavailable("an order came in for an account that is being deleted");
  store::change_buyer(db, leaver.user, nobody);
}

Task<bool> follow_shop(const Runtime& runtime, const Steps& steps, ShopId shop) {
  return runtime.sql.transaction([&runtime, &steps, shop](sql::Connection& db) {
    return shops::move_if_merged(db, shop, store::move_some) ||
           shops::move_if_merged(db, shop, former::move_some) ||
           steps.wind_up_some(db, shop, runtime.clock.now());
  });
}

PersonalData personal_data_of(Service& orders) {
  const ExportSection bought{
      .name = "orders",
      .columns =
          "CONCAT(id) AS id, title, status, pay_value, visits, created_at, paid_at, used_at, refunded_at",
      .rows = "FROM voucher_order FORCE INDEX (by_user) JOIN " + vouchers::store::terms_view +
              " AS terms USING (voucher_id, revision) WHERE user_id = ?",
      .key = "voucher_order.id"};
  const Erasure erasure{
      .settle = [&](UserId buyer) { return cancel_open_orders(orders, buyer); },
      .on_closing = remember_purchases,
      .on_deleting = disown_orders,
  };
  return {{bought}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& orders, MyOrders& mine, Extensions& extensions) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, orders, mine, extensions); },
      .listeners = {events::listen(extension_due, extensions, &Extensions::on_due)},
      .jobs = {{.name = "expiring orders",
                .pause = Millis{500},
                .run = [&] { return orders.expire_overdue(); }},
               {.name = "telling buyers of orders that end soon",
                .pause = std::chrono::seconds{30},
                .run = [&] { return expiry_notices::send_due(runtime); }}},
      .remove_some_expired =
          [](sql::Connection& db, Time now) {
            return former::remove_some_expired(db, now) || expiry_notices::remove_some_expired(db, now);
          },
      .follow_shop = [&](ShopId shop) { return follow_shop(runtime, orders.steps(), shop); },
      .personal_data = personal_data_of(orders),
  };
}

}  // namespace linli::orders
