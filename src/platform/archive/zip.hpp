#pragma once

#include <functional>
#include <string_view>

#include "platform/archive/tarball.hpp"

namespace linli::archive {

inline bool is_zip(std::string_view file) {
  return file.starts_with("PK\x03\x04");
}

// Hands over each file's bytes, unpacked on disk. Their names are left out, since a ZIP often does not say
// how those are encoded. Throws Damaged, also if they come to more than `max_bytes` together. It blocks.
void read_zip(std::string_view zip, std::size_t max_bytes,
              const std::function<void(std::string_view)>& visit);

}  // namespace linli::archive
