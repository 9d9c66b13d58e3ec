#include "platform/crypto/rsa.hpp"

#include <openssl/evp.h>
#include <openssl/rsa.h>
#include <openssl/x509.h>

#include <stdexcept>

#include "core/text.hpp"
#include "platform/crypto/bytes.hpp"
#include "platform/crypto/digest.hpp"

namespace linli::crypto {
namespace {

using Digest = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

std::string der_in(std::string_view pem) {
  std::string base64;
  for (const std::string_view line : split(pem, "\n")) {
    if (!line.contains("-----")) base64 += line;
  }
  return from_base64(base64);
}

}  // namespace

std::optional<RsaKey> RsaKey::parse_private(std::string_view text) {
  const std::string der = der_in(text);
  const unsigned char* next = input(der);
  return adopt(d2i_AutoPrivateKey(nullptr, &next, std::ssize(der)));
}

std::optional<RsaKey> RsaKey::parse_public(std::string_view text) {
  const std::string der = der_in(text);
  const unsigned char* next = input(der);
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
  std::string signature(EVP_PKEY_get_size(key_.get()), '\0');
  std::size_t size = signature.size();
  if (EVP_DigestSignInit(digest.get(), nullptr, EVP_sha256(), nullptr, key_.get()) != 1 ||
      EVP_DigestSign(digest.get(), output(signature), &size, input(message), message.size()) != 1) {
    throw std::runtime_error("OpenSSL could not sign");
  }
  return to_base64(signature);
}

bool RsaKey::verify(std::string_view message, std::string_view signature) const {
  const Digest digest(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  const std::string given = from_base64(signature);
  return EVP_DigestVerifyInit(digest.get(), nullptr, EVP_sha256(), nullptr, key_.get()) == 1 &&
         EVP_DigestVerify(digest.get(), input(given), given.size(), input(message), message.size()) == 1;
}

std::string RsaKey::encrypt(std::string_view text) const {
  const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> cipher(
      EVP_PKEY_CTX_new(key_.get(), nullptr), EVP_PKEY_CTX_free);
  std::string sealed(EVP_PKEY_get_size(key_.get()), '\0');
  std::size_t size = sealed.size();
  if (EVP_PKEY_encrypt_init(cipher.get()) != 1 ||
      EVP_PKEY_CTX_set_rsa_padding(cipher.get(), RSA_PKCS1_OAEP_PADDING) != 1 ||
      EVP_PKEY_encrypt(cipher.get(), output(sealed), &size, input(text), text.size()) != 1) {
    throw std::runtime_error("OpenSSL could not encrypt");
  }
  return to_base64(sealed);
}

bool RsaKey::belongs_with(const RsaKey& other) const {
  return EVP_PKEY_eq(key_.get(), other.key_.get()) == 1;
}

int RsaKey::bits() const {
  return EVP_PKEY_get_bits(key_.get());
}

}  // namespace linli::crypto
