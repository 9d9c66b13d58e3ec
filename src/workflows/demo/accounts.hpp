#pragma once

#include <string_view>

namespace linli::demo {

inline constexpr std::string_view admin_phone = "19900000000";

}  // namespace linli::demo
