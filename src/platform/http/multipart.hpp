#pragma once

#include <string>

#include "core/result.hpp"
#include "platform/http/message.hpp"

namespace linli::http {

// What a form may have besides its file.
inline constexpr std::size_t max_form_bytes = 16 * 1024;

// The content of the part `file` of a multipart/form-data body. It reads the whole body, so keep it off an
// event loop.
Result<std::string_view> uploaded_file(const Request& request);

}  // namespace linli::http
