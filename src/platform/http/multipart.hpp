#pragma once

#include <string>

#include "core/result.hpp"
#include "platform/http/message.hpp"

namespace linli::http {

// The content of the part `file` of a multipart/form-data body. It copies the body, so keep it off an
// event loop.
Result<std::string> uploaded_file(const Request& request);

}  // namespace linli::http
