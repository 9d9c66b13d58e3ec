#include "trade/payments/module.hpp"

#include "trade/orders/store.hpp"

namespace linli::payments {
namespace {

Task<> record_time_to_pay(const Runtime& runtime, std::optional<Millis> time) {
  return runtime.sql.transaction([time](sql::Connection& db) { orders::store::set_time_to_pay(db, time); });
}

// A payment names an order, and no person.
PersonalData personal_data_of(Refunds& refunds) {
  return {{}, {.settle = [&](UserId buyer) { return refunds.request_all_of(buyer); }}};
}

}  // namespace

Module install(const Runtime& runtime, Service& payments, Refunds& refunds,
               std::optional<Millis> time_to_pay) {
  return {
      .prepare = [&, time_to_pay] { return record_time_to_pay(runtime, time_to_pay); },
      .routes = [&](http::Routes& routes) { add_routes(routes, payments, refunds); },
      .jobs = {{.name = "checking payments",
                .pause = Millis{500},
                .run = [&] { return payments.check_due_payments(); }}},
      .personal_data = personal_data_of(refunds),
  };
}

}  // namespace linli::payments
