#include "core/header_lines.hpp"

#include <algorithm>
#include <cctype>

#include "core/text.hpp"

namespace linli {

std::string_view header_in(std::string_view lines, std::string_view name) {
  const auto in_lower_case = [](unsigned char letter) { return std::tolower(letter); };
  for (const std::string_view line : split(lines, "\n")) {
    const std::size_t colon = line.find(':');
    if (colon == name.size() &&
        std::ranges::equal(line.substr(0, colon), name, {}, in_lower_case, in_lower_case))
      return trim(line.substr(colon + 1));
  }
  return {};
}

}  // namespace linli
