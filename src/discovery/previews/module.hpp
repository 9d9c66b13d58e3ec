#pragma once

#include "common/module/module.hpp"
#include "discovery/previews/service.hpp"

namespace linli::previews {

// The app's own pages are served by app/site_routes.cpp, which asks the service for their heads.
Module install(Service& previews);

}  // namespace linli::previews
