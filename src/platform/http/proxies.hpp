#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "platform/http/message.hpp"

namespace linli::http {

std::optional<IpAddress> parse_ip(std::string_view text);
std::string format_ip(const IpAddress& address);

// Decides who a request's client is.
class Proxies {
 public:
  Proxies() = default;

  // Takes addresses and CIDR ranges, separated by commas. Nothing if one is neither.
  static std::optional<Proxies> parse(std::string_view list);

  // By X-Forwarded-For, as far as trusted proxies wrote it.
  IpAddress address_of(const IpAddress& peer, std::string_view forwarded_for) const;

  // That IPv4 address, or its IPv6 /64 network, as a number. Nothing for a loopback client, which may stand
  // for any number of people.
  std::optional<std::int64_t> client_of(const IpAddress& peer, std::string_view forwarded_for) const;

 private:
  struct Range {
    IpAddress first;
    std::size_t prefix_bits;

    bool contains(const IpAddress& address) const;
  };

  bool trusts(const IpAddress& address) const;

  std::vector<Range> trusted_;
};

}  // namespace linli::http
