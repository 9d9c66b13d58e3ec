#pragma once

#include <string>
#include <string_view>

#include "platform/http/routes.hpp"

namespace linli::http {

// An OpenAPI 3.0 document in JSON.
std::string describe(const Routes& routes, std::string_view title, std::string_view version);

}  // namespace linli::http
