#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"
#include "discovery/search/service.hpp"

namespace linli::search {

Module install(const Runtime& runtime, Service& searches, HotTerms& hot_terms, views::Service& views);
void add_routes(http::Routes& routes, Service& searches, views::Service& views);

}  // namespace linli::search
