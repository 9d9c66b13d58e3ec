#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace linli::sql {

struct Address {
  std::string host = "localhost";
  std::uint16_t port = 3306;
  std::string socket;  // When set, it is used instead of the host and port.
  std::string user;
  std::string password;
  std::string database;
  // With `verify`, the server's certificate must be for the host, and be signed by `authority` or one that
  // the system trusts.
  enum class Tls { off, required, verify } tls = Tls::off;
  std::string authority;

  // Takes mysql://user:password@host:3306/database, with the options socket=PATH, tls=required|verify and
  // ca=FILE. Throws SetupError.
  static Address parse(std::string_view url);

  // For messages: without the password.
  std::string where() const;
};

}  // namespace linli::sql
