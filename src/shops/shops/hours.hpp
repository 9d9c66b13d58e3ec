#pragma once

#include <chrono>
#include <string_view>

namespace linli::shops {

// Reads opening hours as people write them: "11:30-03:00", "11:00-13:50,17:00-20:50", "24小时". The times
// in the text are taken in pairs and all else is ignored, weekdays too. Text without times is never open.
bool is_open(std::string_view hours, std::chrono::minutes time_of_day);

}  // namespace linli::shops
