#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace linli::redis {

struct Endpoint {
  std::string host;
  std::uint16_t port = 0;

  friend auto operator<=>(const Endpoint&, const Endpoint&) = default;
};

struct Address {
  enum class Kind { single, sentinel, cluster };

  std::string host = "localhost";
  std::uint16_t port = 6379;
  std::string socket;  // When set, it is used instead of the host and port.
  std::string user;
  std::string password;
  std::int64_t database = 0;

  Kind kind = Kind::single;
  std::vector<Endpoint> seeds;  // The sentinels, or some nodes of the cluster.
  std::string master_name;
  std::string sentinel_password;

  // Takes these, each with an optional [user]:password@ before its hosts. Throws SetupError.
  //   redis://host:6379[/db][?socket=PATH]
  //   redis+sentinel://host:26379,host:26380/master[/db][?sentinel-password=TEXT]
  //   redis+cluster://host:7000,host:7001
  static Address parse(std::string_view url);

  // One server, with this login and database.
  Address at(const Endpoint& server) const {
    return {
        .host = server.host, .port = server.port, .user = user, .password = password, .database = database};
  }

  // For messages: without the password.
  std::string where() const;
};

}  // namespace linli::redis
