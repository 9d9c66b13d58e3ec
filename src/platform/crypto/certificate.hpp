#pragma once

#include <vector>

#include "core/clock.hpp"
#include "platform/crypto/rsa.hpp"

namespace linli::crypto {

// What an X.509 certificate says. Nobody's signature on it has been checked.
struct Certificate {
  // Those in a PEM text, in its order.
  static std::vector<Certificate> parse_all(std::string_view text);

  std::optional<RsaKey> key;  // Nothing if it is of another kind.
  std::string common_name;
  std::string issuer;      // Its last attribute first: CN=...,OU=...,O=...,C=...
  std::string serial;      // In decimal.
  std::string hex_serial;  // In capitals, and whole bytes.
  bool is_signed_with_rsa = false;
  Time valid_from;
  Time valid_until;
};

}  // namespace linli::crypto
