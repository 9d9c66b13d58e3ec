#pragma once

#include "common/module/module.hpp"

// The shops that a person has marked.
namespace linli::favourites {

Module install(const Runtime& runtime);
void add_routes(http::Routes& routes, const Runtime& runtime);

}  // namespace linli::favourites
