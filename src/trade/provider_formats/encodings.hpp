#pragma once

#include <functional>
#include <string_view>

namespace linli::provider_formats {

// Hands over a file in UTF-8, GBK or UTF-16 as UTF-8, converted on disk. A byte that is no character of its
// encoding becomes a question mark, since providers cut long names in the middle of one.
void with_utf8(std::string_view file, const std::function<void(std::string_view)>& use);

}  // namespace linli::provider_formats
