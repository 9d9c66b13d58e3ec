#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"
#include "discovery/search/service.hpp"

namespace linli::search {

struct Parts {
  Service& searches;
  HotTerms& hot_terms;
  catalogue::Catalogue& catalogue;
  vouchers::Offers& offers;
  views::Service& views;
};

Module install(const Runtime& runtime, Parts parts);
void add_routes(http::Routes& routes, const Runtime& runtime, Parts parts);

}  // namespace linli::search
