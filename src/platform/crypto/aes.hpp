#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linli::crypto {

struct Sealed {
  std::string_view bytes;  // They end in the tag, which has 16.
  std::string_view nonce;
  std::string_view associated_data;
};

// AES-256-GCM. Nothing if it was sealed with another key, or has been changed since.
std::optional<std::string> unseal(const Sealed& sealed, std::string_view key);

}  // namespace linli::crypto
