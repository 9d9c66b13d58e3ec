#include "platform/crypto/digest.hpp"

#include <sodium.h>

namespace linli::crypto {
namespace {

constexpr int base64url = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

const unsigned char* input(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* output(std::string& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

}  // namespace

std::string sha256(std::string_view bytes) {
  std::string digest(crypto_hash_sha256_BYTES, '\0');
  crypto_hash_sha256(output(digest), input(bytes), bytes.size());
  return digest;
}

std::string hmac_sha256(std::string_view key, std::string_view bytes) {
  std::string digest(crypto_auth_hmacsha256_BYTES, '\0');
  crypto_auth_hmacsha256_state state;
  crypto_auth_hmacsha256_init(&state, input(key), key.size());
  crypto_auth_hmacsha256_update(&state, input(bytes), bytes.size());
  crypto_auth_hmacsha256_final(&state, output(digest));
  return digest;
}

bool is_same_secret(std::string_view one, std::string_view other) {
  return one.size() == other.size() && sodium_memcmp(input(one), input(other), one.size()) == 0;
}

std::string to_hex(std::string_view bytes) {
  std::string text(2 * bytes.size(), '\0');
  sodium_bin2hex(text.data(), text.size() + 1, input(bytes), bytes.size());
  return text;
}

std::string to_base64url(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), base64url) - 1, '\0');
  sodium_bin2base64(text.data(), text.size() + 1, input(bytes), bytes.size(), base64url);
  return text;
}

std::optional<std::string> from_base64url(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(output(bytes), bytes.size(), text.begin(), text.size(), nullptr, &size, nullptr,
                        base64url) != 0)
    return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace linli::crypto
