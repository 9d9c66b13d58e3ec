#include "platform/crypto/aes.hpp"

#include <openssl/evp.h>

#include <memory>

#include "platform/crypto/bytes.hpp"

namespace linli::crypto {

std::optional<std::string> unseal(const Sealed& sealed, std::string_view key) {
  constexpr std::size_t key_bytes = 32;
  constexpr std::size_t tag_bytes = 16;
  if (key.size() != key_bytes || sealed.bytes.size() < tag_bytes || sealed.nonce.empty()) return std::nullopt;
  std::string plain(sealed.bytes.size() - tag_bytes, '\0');
  std::string tag(sealed.bytes.substr(plain.size()));

  const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> owner(EVP_CIPHER_CTX_new(),
                                                                              EVP_CIPHER_CTX_free);
  EVP_CIPHER_CTX* cipher = owner.get();
  const auto size_of = [](std::string_view bytes) { return static_cast<int>(bytes.size()); };
  int written = 0;
  const bool is_intact =
      EVP_DecryptInit_ex(cipher, EVP_aes_256_gcm(), nullptr, nullptr, nullptr) == 1 &&
      EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_SET_IVLEN, size_of(sealed.nonce), nullptr) == 1 &&
      EVP_DecryptInit_ex(cipher, nullptr, nullptr, input(key), input(sealed.nonce)) == 1 &&
      (sealed.associated_data.empty() ||
       EVP_DecryptUpdate(cipher, nullptr, &written, input(sealed.associated_data),
                         size_of(sealed.associated_data)) == 1) &&
      EVP_DecryptUpdate(cipher, output(plain), &written, input(sealed.bytes), size_of(plain)) == 1 &&
      EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_SET_TAG, size_of(tag), tag.data()) == 1 &&
      EVP_DecryptFinal_ex(cipher, output(plain) + plain.size(), &written) == 1;
  return is_intact ? std::optional(std::move(plain)) : std::nullopt;
}

}  // namespace linli::crypto
