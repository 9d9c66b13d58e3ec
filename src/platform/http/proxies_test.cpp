#include "platform/http/proxies.hpp"

#include <gtest/gtest.h>

namespace linli::http {
namespace {

std::optional<std::int64_t> client(std::string_view trusted, std::string_view peer,
                                   std::string_view header = "") {
  return Proxies::parse(trusted).value().client_of(parse_ip(peer).value(), header);
}

TEST(Proxies, GiveTheClientsWholeAddressAsText) {
  const auto proxies = Proxies::parse("10.0.0.0/8").value();
  const auto ip_of = [&](const char* peer, const char* forwarded_for) {
    return format_ip(proxies.address_of(parse_ip(peer).value(), forwarded_for));
  };
  EXPECT_EQ(ip_of("10.0.0.1", "198.51.100.1, 2001:db8::7"), "2001:db8::7");
  EXPECT_EQ(ip_of("203.0.113.7", "198.51.100.1"), "203.0.113.7");
}

TEST(Proxies, BelieveNobodyByDefault) {
  EXPECT_EQ(client("", "203.0.113.5", "198.51.100.1"), client("", "203.0.113.5"));
  EXPECT_NE(client("", "203.0.113.5"), client("", "203.0.113.6"));
  EXPECT_EQ(client("", "127.0.0.1", "198.51.100.1"), std::nullopt);
  EXPECT_EQ(client("", "::1"), std::nullopt);
}

TEST(Proxies, TakeTheLastHopThatIsNotTrusted) {
  const auto stranger = client("", "198.51.100.1");
  EXPECT_EQ(client("127.0.0.1, 10.0.0.0/9", "127.0.0.1", "192.0.2.9, 198.51.100.1, 10.127.0.3"), stranger);
  EXPECT_EQ(client("10.0.0.0/9", "10.128.0.3", "198.51.100.1"), client("", "10.128.0.3"));
  EXPECT_EQ(client("127.0.0.1", "127.0.0.1", "unknown"), std::nullopt);
}

TEST(Proxies, CountAnIpv6NetworkAsOneClient) {
  EXPECT_EQ(client("", "2001:db8::1"), client("", "2001:db8::2"));
  EXPECT_NE(client("", "2001:db8::1"), client("", "2001:db8:0:1::1"));
}

TEST(Proxies, RefuseWhatIsNoAddress) {
  for (const char* list : {"nginx", "10.0.0.0/33", "10.0.0.0/", "10.0.0.0/8/8"})
    EXPECT_FALSE(Proxies::parse(list));
}

}  // namespace
}  // namespace linli::http
