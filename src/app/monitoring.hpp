#pragma once

#include "app/worker.hpp"
#include "platform/http/routes.hpp"

namespace linli::app {

// /healthz, /readyz and /metrics, which a process has whatever its role.
void add_monitoring_routes(http::Routes& routes, const Site& site, Worker& worker);

}  // namespace linli::app
