#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

// Files in the format .tar.gz. Everything here blocks.
namespace linli::archive {

inline constexpr std::size_t max_entry_bytes = 1 << 27;

class Damaged : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Entries = std::function<void(const std::string& name, std::string_view bytes)>;

// Writes what fill() hands to its argument. The file appears whole or not at all, and only its owner can read
// it. Throws SetupError.
void write(const std::filesystem::path& file, const std::function<void(const Entries& add)>& fill);

// Throws SetupError if it cannot be opened, and Damaged if it is not whole. That may show only after its last
// entry, where the checksum is.
void read(const std::filesystem::path& file, const Entries& visit);

}  // namespace linli::archive
