#include "platform/http/proxies.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <ranges>
#include <span>

#include "core/text.hpp"

namespace linli::http {
namespace {

constexpr std::size_t v4_offset = 12;
constexpr IpAddress v4_space{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr IpAddress v6_loopback{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};

bool is_v4(const IpAddress& address) {
  return std::equal(address.begin(), address.begin() + v4_offset, v4_space.begin());
}

bool is_loopback(const IpAddress& address) {
  return is_v4(address) ? address[v4_offset] == 127 : address == v6_loopback;
}

}  // namespace

std::optional<IpAddress> parse_ip(std::string_view text) {
  const std::string terminated(text);
  IpAddress address = v4_space;
  const bool parsed = text.contains(':') ? inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1
                                         : inet_pton(AF_INET, terminated.c_str(), &address[v4_offset]) == 1;
  return parsed ? std::optional(address) : std::nullopt;
}

std::string format_ip(const IpAddress& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return is_v4(address) ? inet_ntop(AF_INET, &address[v4_offset], text.data(), text.size())
                        : inet_ntop(AF_INET6, address.data(), text.data(), text.size());
}

std::optional<Proxies> Proxies::parse(std::string_view list) {
  Proxies proxies;
  for (const std::string_view item : split(list, ",")) {
    if (trim(item).empty()) continue;
    const auto parts = split(trim(item), "/");
    const auto first = parse_ip(parts[0]);
    const std::int64_t width = parts[0].contains(':') ? 128 : 32;
    const auto bits = parts.size() == 1 ? width : parse_integer(parts[1]).value_or(-1);
    if (!first || parts.size() > 2 || bits < 0 || bits > width) return std::nullopt;
    proxies.trusted_.push_back({*first, static_cast<std::size_t>(bits + 128 - width)});
  }
  return proxies;
}

IpAddress Proxies::address_of(const IpAddress& peer, std::string_view forwarded_for) const {
  IpAddress client = peer;
  if (trusts(peer)) {
    // Each proxy appends its own peer, so everything left of the first stranger is that stranger's word.
    const auto hops = split(forwarded_for, ",");
    for (const std::string_view hop : std::views::reverse(hops)) {
      const auto address = parse_ip(trim(hop));
      if (!address) break;
      client = *address;
      if (!trusts(client)) break;
    }
  }
  return client;
}

std::optional<std::int64_t> Proxies::client_of(const IpAddress& peer, std::string_view forwarded_for) const {
  const IpAddress client = address_of(peer, forwarded_for);
  if (is_loopback(client)) return std::nullopt;

  std::uint64_t number = 0;
  for (const unsigned char byte : std::span(client).subspan(is_v4(client) ? 8 : 0, 8)) {
    number = number << 8 | byte;
  }
  return static_cast<std::int64_t>(number);
}

bool Proxies::Range::contains(const IpAddress& address) const {
  const std::size_t whole = prefix_bits / 8;
  const std::size_t rest = prefix_bits % 8;
  return std::equal(first.begin(), first.begin() + whole, address.begin()) &&
         (rest == 0 || (first[whole] ^ address[whole]) >> (8 - rest) == 0);
}

bool Proxies::trusts(const IpAddress& address) const {
  return std::ranges::any_of(trusted_, [&](const Range& range) { return range.contains(address); });
}

}  // namespace linli::http
