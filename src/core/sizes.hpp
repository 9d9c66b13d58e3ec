#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>

namespace linli {

// A limit as people say it, such as "10 MB" or "0.5 KB". It rounds down, so that what it allows fits.
inline std::string format_size(std::size_t bytes) {
  constexpr std::size_t kilobyte = 1024;
  constexpr std::size_t megabyte = 1024 * kilobyte;
  const bool is_large = bytes >= megabyte;
  const std::size_t tenths = bytes * 10 / (is_large ? megabyte : kilobyte);
  return fmt::format("{} {}", static_cast<double>(tenths) / 10, is_large ? "MB" : "KB");
}

}  // namespace linli
