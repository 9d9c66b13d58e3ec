#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace linli::shops {

// The numbers in a text such as "0571-88000001;137 0000 0001", each fit to be called.
std::vector<std::string> phones_in(std::string_view text);

}  // namespace linli::shops
