#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace linli::crypto {

// Signs JSON Web Tokens with HS256. A token must begin with the very header that one of the keys writes, so a
// client has no say in the algorithm, and nothing that it sends is parsed before its signature is checked.
class JwtKeys {
 public:
  static constexpr std::size_t min_secret_length = 32;

  // From "name:secret,name:secret", of which the first signs. Nothing if one is not of that form.
  static std::optional<JwtKeys> parse(std::string_view list);

  bool empty() const { return keys_.empty(); }
  std::string sign(std::string_view claims) const;
  // The claims of a token that one of the keys has signed.
  std::optional<std::string> verify(std::string_view token) const;

 private:
  struct Key {
    std::string header;
    std::string secret;
  };
  std::vector<Key> keys_;
};

}  // namespace linli::crypto
