#pragma once

#include "common/module/module.hpp"
#include "trade/vouchers/editor.hpp"
#include "trade/vouchers/offers.hpp"

namespace linli::vouchers {

Module install(const Runtime& runtime, Service& vouchers, Offers& offers, Editor& editor, const Sales& sales);
void add_routes(http::Routes& routes, const Runtime& runtime, Offers& offers, Editor& editor,
                const Sales& sales);

}  // namespace linli::vouchers
