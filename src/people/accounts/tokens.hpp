#pragma once

#include <optional>
#include <string>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "platform/crypto/jwt.hpp"

namespace linli::accounts {

// What a client holds for a login: the login's random name itself or, on a site with keys, a JWT around it.
class Tokens {
 public:
  struct Issued {
    std::string login;
    std::string token;
  };

  Tokens(crypto::JwtKeys keys, Millis lifetime) : keys_(std::move(keys)), lifetime_(lifetime) {}

  Issued issue(UserId user, Time now) const;
  // Nothing for a token that is malformed, forged or past its time. The login may have ended all the same.
  std::optional<std::string> login_in(std::string_view token, Time now) const;

 private:
  const crypto::JwtKeys keys_;
  const Millis lifetime_;
};

}  // namespace linli::accounts
