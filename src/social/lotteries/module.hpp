#pragma once

#include "common/module/module.hpp"
#include "people/accounts/people.hpp"
#include "platform/http/routes.hpp"
#include "social/lotteries/service.hpp"

namespace linli::lotteries {

Module install(const Runtime& runtime, Service& lotteries, accounts::People& people);
void add_routes(http::Routes& routes, Service& lotteries, const Runtime& runtime, accounts::People& people);

}  // namespace linli::lotteries
