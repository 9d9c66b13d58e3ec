#pragma once

#include "common/module/module.hpp"

namespace linli::blog_index {

Module install(const Runtime& runtime);

}  // namespace linli::blog_index
