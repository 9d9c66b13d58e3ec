#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct evp_pkey_st;

namespace linli::crypto {

// Signs and verifies with SHA-256 and PKCS #1 v1.5. Signatures are in Base64. Thread-safe.
class RsaKey {
 public:
  // These take PEM, with or without its first and last lines. Nothing if it is no such key.
  static std::optional<RsaKey> parse_private(std::string_view text);
  static std::optional<RsaKey> parse_public(std::string_view text);

  std::string sign(std::string_view message) const;
  bool verify(std::string_view message, std::string_view signature) const;

  // With OAEP and SHA-1, in Base64. The text must be shorter than the key.
  std::string encrypt(std::string_view text) const;

  // Whether they are halves of one pair, or the same half.
  bool belongs_with(const RsaKey& other) const;
  int bits() const;

 private:
  friend struct Certificate;

  static std::optional<RsaKey> adopt(evp_pkey_st* key);

  std::shared_ptr<evp_pkey_st> key_;
};

}  // namespace linli::crypto
