#include "platform/crypto/digest.hpp"

#include <glib.h>
#include <openssl/evp.h>
#include <sodium.h>

#include <stdexcept>

#include "platform/crypto/bytes.hpp"

namespace linli::crypto {
namespace {

constexpr int base64url = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

std::string digest_by(const EVP_MD* kind, std::string_view bytes) {
  std::string digest(EVP_MD_get_size(kind), '\0');
  if (EVP_Digest(input(bytes), bytes.size(), output(digest), nullptr, kind, nullptr) != 1)
    throw std::runtime_error("OpenSSL could not make a digest");
  return digest;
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

std::string md5(std::string_view bytes) {
  return digest_by(EVP_md5(), bytes);
}

std::string sha1(std::string_view bytes) {
  return digest_by(EVP_sha1(), bytes);
}

bool is_same_secret(std::string_view one, std::string_view other) {
  return one.size() == other.size() && sodium_memcmp(input(one), input(other), one.size()) == 0;
}

std::string to_hex(std::string_view bytes) {
  std::string text(2 * bytes.size(), '\0');
  sodium_bin2hex(text.data(), text.size() + 1, input(bytes), bytes.size());
  return text;
}

std::string to_base64(std::string_view bytes) {
  constexpr int padded = sodium_base64_VARIANT_ORIGINAL;
  std::string text(sodium_base64_encoded_len(bytes.size(), padded) - 1, '\0');
  sodium_bin2base64(text.data(), text.size() + 1, input(bytes), bytes.size(), padded);
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size() + 3, '\0');
  int state = 0;
  unsigned saved = 0;
  bytes.resize(g_base64_decode_step(text.begin(), text.size(), output(bytes), &state, &saved));
  return bytes;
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
