#pragma once

#include <string_view>

namespace linli {

// The value of the first "Name: value" line with that name, in any case. Empty if there is none.
std::string_view header_in(std::string_view lines, std::string_view name);

}  // namespace linli
