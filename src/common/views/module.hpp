#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"

namespace linli::views {

Module install(const Runtime& runtime, Service& views, std::chrono::days days_kept);

}  // namespace linli::views
