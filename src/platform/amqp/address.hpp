#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace linli::amqp {

struct Address {
  std::string host;
  std::uint16_t port = 5672;
  std::string user;
  std::string password;
  std::string virtual_host = "/";

  // Takes amqp://user:password@host:5672[/vhost]. Throws SetupError.
  static Address parse(std::string_view url);
};

}  // namespace linli::amqp
