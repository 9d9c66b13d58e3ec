#include "platform/redis/address.hpp"

#include <fmt/core.h>

#include <boost/url/parse.hpp>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace linli::redis {
namespace {

// The URL itself is not repeated, as it may hold a password.
[[noreturn]] void reject(std::string_view cause) {
  throw SetupError(
      fmt::format("the Redis URL {}; write it as redis://[:password@]host:6379[/db], with special characters "
                  "percent-encoded",
                  cause));
}

}  // namespace

Address Address::parse(std::string_view url) {
  if (url.starts_with("redis+")) reject("names Sentinel or Cluster, which this version does not support");
  const auto parsed = boost::urls::parse_uri(url);
  if (!parsed || parsed->has_fragment()) reject("is malformed");
  if (parsed->scheme() != "redis") reject("does not start with redis://");
  if (parsed->host().empty()) reject("has no host");
  if (parsed->has_port() && parsed->port_number() == 0) reject("has a bad port");
  if (!parsed->user().empty() && !parsed->has_password()) reject("lacks the colon before its password");

  Address address{.host = parsed->host_address(), .user = parsed->user(), .password = parsed->password()};
  if (parsed->has_port()) address.port = parsed->port_number();
  if (const std::string path = parsed->path(); path.size() > 1) {
    address.database = parse_integer(path.substr(1)).value_or(-1);
    if (address.database < 0) reject("has a database that is not a number");
  }
  for (const auto& option : parsed->params()) {
    if (option.key != "socket") reject(fmt::format("has the unknown option '{}'", option.key));
    address.socket = option.value;
  }
  return address;
}

std::string Address::where() const {
  return socket.empty() ? fmt::format("{}:{}", host, port) : socket;
}

}  // namespace linli::redis
