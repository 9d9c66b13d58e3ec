#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"

namespace linli::shares {

// `key` is the site's own, and never changes.
Module install(const Runtime& runtime, views::Service& views, const std::string& key, Millis arrivals_kept);
void add_routes(http::Routes& routes, const Runtime& runtime, views::Service& views, const std::string& key);

}  // namespace linli::shares
