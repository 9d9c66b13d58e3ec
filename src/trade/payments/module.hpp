#pragma once

#include "common/module/module.hpp"
#include "platform/http/routes.hpp"
#include "trade/payments/service.hpp"

namespace linli::payments {

Module install(const Runtime& runtime, Service& payments, Refunds& refunds,
               std::optional<Millis> time_to_pay);
void add_routes(http::Routes& routes, Service& payments, Refunds& refunds);

}  // namespace linli::payments
