#pragma once

#include <string>
#include <string_view>

// Texts as OpenSSL and libsodium take them.
namespace linli::crypto {

inline const unsigned char* input(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

inline unsigned char* output(std::string& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

}  // namespace linli::crypto
