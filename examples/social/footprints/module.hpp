#pragma once

#include "common/module/module.hpp"

// The shops that a person has been to.
namespace linli::footprints {

Module install(const Runtime& runtime);
void add_routes(http::Routes& routes, const Runtime& runtime);

}  // namespace linli::footprints
