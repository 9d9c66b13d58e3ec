#include "trade/payments/module.hpp"

#include "trade/orders/store.hpp"

namespace linli::payments {
namespace {

Task<> record_time_to_pay(const Runtime& runtime, std::optional<Millis> time) {
  return runtime.sql.transaction([time](sql::Connection& db) { orders::store::set_time_to_pay(db, time); });
}

// A payment names orders, and no person.
PersonalData personal_data_of(Refunds& refunds) {
  return {{}, {.settle = [&](UserId buyer) { return refunds.request_all_of(buyer); }}};
}

}  // namespace

Module install(const Runtime& runtime, Parts& parts, std::optional<Millis> time_to_pay) {
  return {
      .prepare = [&, time_to_pay] { return record_time_to_pay(runtime, time_to_pay); },
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, parts); },
      .jobs = {{.name = "checking payments",
                .pause = Millis{500},
                .run = [&] { return parts.watcher.check_due(); }},
               {.name = "sending refunds and shares",
                .pause = Millis{500},
                .run = [&] { return parts.sender.send_due(); }}},
      .personal_data = personal_data_of(parts.refunds),
  };
}

}  // namespace linli::payments
