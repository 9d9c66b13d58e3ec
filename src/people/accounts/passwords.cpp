#include "people/accounts/passwords.hpp"

#include <sodium.h>

#include <array>

#include "core/errors.hpp"

namespace linli::accounts {

std::string hash_password(const std::string& password) {
  // The least that OWASP recommends. A hash records its own costs, so these can rise.
  constexpr unsigned passes = 2;
  constexpr std::size_t memory_bytes = 19 << 20;
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (sodium_init() < 0 || crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), passes,
                                                 memory_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw Unavailable("there is no memory to hash a password");
  }
  return hash.data();
}

bool password_matches(const std::optional<std::string>& hash, const std::string& password) {
  if (hash)
    return sodium_init() >= 0 &&
           crypto_pwhash_str_verify(hash->c_str(), password.data(), password.size()) == 0;
  hash_password(password);
  return false;
}

}  // namespace linli::accounts
