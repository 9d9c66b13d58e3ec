#include "trade/flash_sale/module.hpp"

namespace linli::flash_sale {
namespace {

// Serving need not wait for it.
Task<> begin_warming(const Runtime& runtime, Upkeep& upkeep) {
  runtime.tasks.spawn(best_effort(upkeep.warm_all()));
  co_return;
}

PersonalData personal_data_of(Service& sales) {
  const ExportSection alerts{.name = "stock_alerts",
                             .columns = "voucher_id",
                             .rows = "FROM stock_alert WHERE user_id = ?",
                             .key = "voucher_id"};
  const Erasure erasure{
      // Before the phone is free, or a new account could be quicker.
      .before_closing = [&](UserId leaver) { return sales.screen_sales_won_by(leaver); },
      .on_deleting = [](sql::Connection& db, const Leaver& leaver,
                        UserId) { store::remove_alerts_of(db, leaver.user); },
      .after_deleting = [&](UserId nobody) { return sales.reload_sales_won_by(nobody); },
  };
  return {{alerts}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& sales, Millis audit_interval) {
  Upkeep& upkeep = sales.upkeep();
  return {
      .prepare = [&] { return begin_warming(runtime, upkeep); },
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, sales); },
      .listeners = {sales.bookkeeper().listener(),
                    events::listen(store::sale_changed, sales, &Service::on_sales_changed),
                    events::listen(store::unit_returned, sales.restocking(), &Restocking::on_units_returned)},
      .jobs = {{.name = "storing orders",
                .pause = Millis{50},
                .run = [&] { return upkeep.store_orders(); },
                .at_shutdown = [&] { return upkeep.store_remaining_orders(); }},
               {.name = "watching the sales in Redis",
                .pause = lock::Refill::pause,
                .run = [&] { return upkeep.watch(); }},
               {.name = "auditing the sales",
                .pause = audit_interval,
                .run = [&, audit_interval] { return upkeep.audit_in_turn(audit_interval); }}},
      .follow_shop = [&](ShopId shop) { return sales.follow(shop); },
      .personal_data = personal_data_of(sales),
  };
}

}  // namespace linli::flash_sale
