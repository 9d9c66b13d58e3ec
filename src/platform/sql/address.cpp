#include "platform/sql/address.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <boost/url/parse.hpp>

#include "core/errors.hpp"

namespace linli::sql {
namespace {

// The URL itself is not repeated, as it may hold a password.
[[noreturn]] void reject(std::string_view cause) {
  throw SetupError(fmt::format(
      "the MySQL URL {}; write it as mysql://user:password@host:3306/database, with special characters "
      "percent-encoded",
      cause));
}

}  // namespace

Address Address::parse(std::string_view url) {
  const auto parsed = boost::urls::parse_uri(url);
  if (!parsed || parsed->has_fragment()) reject("is malformed");
  if (parsed->scheme() != "mysql") reject("does not start with mysql://");
  if (parsed->host().empty()) reject("has no host");
  if (parsed->user().empty()) reject("has no user");
  if (parsed->has_port() && parsed->port_number() == 0) reject("has a bad port");
  if (parsed->segments().size() != 1) reject("does not name one database");

  Address address{.host = parsed->host_address(),
                  .user = parsed->user(),
                  .password = parsed->password(),
                  .database = parsed->segments().front()};
  if (address.database.contains('`')) reject("has a backtick in its database name");
  if (parsed->has_port()) address.port = parsed->port_number();
  for (const auto& option : parsed->params()) {
    if (option.key == "socket") {
      address.socket = option.value;
    } else if (option.key == "ca") {
      address.authority = option.value;
    } else if (option.key != "tls") {
      reject(fmt::format("has the unknown option '{}'", option.key));
    } else if (option.value == "required" || option.value == "verify") {
      address.tls = option.value == "verify" ? Tls::verify : Tls::required;
    } else {
      reject("has a tls option that is neither 'required' nor 'verify'");
    }
  }
  if (!address.authority.empty()) address.tls = Tls::verify;
  return address;
}

std::string Address::where() const {
  return socket.empty() ? fmt::format("{}:{}", host, port) : socket;
}

}  // namespace linli::sql
