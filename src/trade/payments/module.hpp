#pragma once

#include "common/module/module.hpp"
#include "platform/http/routes.hpp"
#include "trade/payments/refunds.hpp"
#include "trade/payments/service.hpp"
#include "trade/payments/watcher.hpp"

namespace linli::payments {

// One thread's copy of each part.
struct Parts {
  Parts(const Runtime& runtime, Gateway& gateway, orders::Service& orders, Millis refund_period)
      : settling(orders.steps(), refund_period),
        service(runtime, gateway, orders, settling),
        watcher(runtime, gateway, orders, settling),
        sender(runtime, gateway, orders, settling),
        refunds(runtime, orders, sender, settling) {}

  const Settling settling;
  Service service;
  Watcher watcher;
  Sender sender;
  Refunds refunds;
};

// `time_to_pay` is nothing where people pay at the counter.
Module install(const Runtime& runtime, Parts& parts, std::optional<Millis> time_to_pay);
void add_routes(http::Routes& routes, const Runtime& runtime, Parts& parts);

}  // namespace linli::payments
