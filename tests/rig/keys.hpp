#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "core/clock.hpp"

struct evp_pkey_st;

// The imitations' cryptography. It calls OpenSSL itself, so that a mistake in Linli's cannot cancel out.
namespace linli::test {

class KeyPair {
 public:
  // Each is made once in a process.
  static const KeyPair& of_site();
  static const KeyPair& of_provider();
  static const KeyPair& spare();

  // The issuer of every certificate, as Alipay writes it.
  static constexpr std::string_view issuer = "CN=Test CA,O=Imitation,C=CN";

  // This kind of signature is the same every time, so making it again checks it.
  std::string sign(std::string text) const;
  std::string decrypt(const std::string& base64) const;

  // In PEM.
  std::string private_key() const;
  std::string public_key() const;
  std::string certificate(const std::string& name, std::uint64_t serial,
                          Millis lifetime = std::chrono::days{1000}) const;

 private:
  KeyPair();

  std::shared_ptr<evp_pkey_st> key_;
};

// AES-256-GCM with the tag at its end, in Base64. The nonce has 12 bytes.
std::string seal(std::string text, std::string key, std::string nonce, std::string associated_data);

// In hex. The algorithm is MD5 or SHA1.
std::string hash_by(const char* algorithm, std::string_view bytes);

// Gives its path.
std::string save_as(const std::filesystem::path& file, std::string_view content);

}  // namespace linli::test
