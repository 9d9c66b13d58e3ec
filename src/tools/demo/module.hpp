#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"
#include "discovery/search/hot_terms.hpp"
#include "discovery/trending/service.hpp"
#include "trade/flash_sale/service.hpp"
#include "trade/orders/steps.hpp"

namespace linli::demo {

Module install(const Runtime& runtime, flash_sale::Service& sales, const orders::Steps& steps,
               views::Service& views, trending::Service& trending, search::HotTerms& hot_terms);

// In its place on a real site.
Module install_warning(const Runtime& runtime);

}  // namespace linli::demo
