#pragma once

#include "app/site.hpp"
#include "discovery/previews/service.hpp"
#include "platform/http/routes.hpp"

namespace linli::app {

// The routes about the site itself: the web app, its settings and the clock.
void add_site_routes(http::Routes& routes, const Site& site, previews::Service& previews);

}  // namespace linli::app
