#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace linli::redis {

struct Address {
  std::string host = "localhost";
  std::uint16_t port = 6379;
  std::string socket;  // When set, it is used instead of the host and port.
  std::string user;
  std::string password;
  std::int64_t database = 0;

  // Takes redis://[[user]:password@]host:6379[/db][?socket=PATH]. Throws SetupError.
  static Address parse(std::string_view url);

  // For messages: without the password.
  std::string where() const;
};

}  // namespace linli::redis
