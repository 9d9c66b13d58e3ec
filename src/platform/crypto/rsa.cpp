#include "platform/crypto/rsa.hpp"

#include <glib.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

#include <stdexcept>

#include "core/text.hpp"

namespace linli::crypto {
namespace {

using Bytes = std::vector<unsigned char>;
using Digest = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

Bytes from_base64(std::string_view text) {
  Bytes bytes(text.size() + 3);
  int state = 0;
  unsigned saved = 0;
  bytes.resize(g_base64_decode_step(text.data(), text.size(), bytes.data(), &state, &saved));
  return bytes;
}

std::string to_base64(const Bytes& bytes) {
  const std::unique_ptr<char, decltype(&g_free)> text(g_base64_encode(bytes.data(), bytes.size()), g_free);
  return text.get();
}

Bytes der_in(std::string_view pem) {
  std::string base64;
  for (const std::string_view line : split(pem, "\n")) {
    if (!line.contains("-----")) base64 += line;
  }
  return from_base64(base64);
}

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

std::optional<RsaKey> RsaKey::parse_private(std::string_view text) {
  const Bytes der = der_in(text);
  const unsigned char* next = der.data();
  return adopt(d2i_AutoPrivateKey(nullptr, &next, std::ssize(der)));
}

std::optional<RsaKey> RsaKey::parse_public(std::string_view text) {
  const Bytes der = der_in(text);
  const unsigned char* next = der.data();
  return adopt(d2i_PUBKEY(nullptr, &next, std::ssize(der)));
}

std::optional<RsaKey> RsaKey::adopt(EVP_PKEY* key) {
  RsaKey owner;
  owner.key_.reset(key, EVP_PKEY_free);
  if (key == nullptr || EVP_PKEY_get_base_id(key) != EVP_PKEY_RSA) return std::nullopt;
  return owner;
}

std::string RsaKey::sign(std::string_view message) const {
  const Digest digest(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  Bytes signature(EVP_PKEY_get_size(key_.get()));
  std::size_t size = signature.size();
  if (EVP_DigestSignInit(digest.get(), nullptr, EVP_sha256(), nullptr, key_.get()) != 1 ||
      EVP_DigestSign(digest.get(), signature.data(), &size, bytes_of(message), message.size()) != 1) {
    throw std::runtime_error("OpenSSL could not sign");
  }
  return to_base64(signature);
}

bool RsaKey::verify(std::string_view message, std::string_view signature) const {
  const Digest digest(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  const Bytes given = from_base64(signature);
  return EVP_DigestVerifyInit(digest.get(), nullptr, EVP_sha256(), nullptr, key_.get()) == 1 &&
         EVP_DigestVerify(digest.get(), given.data(), given.size(), bytes_of(message), message.size()) == 1;
}

}  // namespace linli::crypto
