#pragma once

#include <fmt/core.h>

#include "app/node.hpp"
#include "app/worker.hpp"
#include "rig/http_client.hpp"
#include "support/platform_fixture.hpp"

namespace linli::test {

// Another process on the same database and Redis, though inside this one.
struct Peer {
  explicit Peer(const app::Settings& settings) : site(settings) {}

  app::Site site;
  http::Listener listener{"127.0.0.1", 0};
  app::Node node{site, listener};
  Client client{listener.port()};
};

// A site that is serving, with two threads. Its clock can be set through `site.clock`.
class SiteTest : public PlatformTest {
 protected:
  explicit SiteTest(const app::Settings& settings = fresh_settings(),
                    std::unique_ptr<sms::Sender> sms = nullptr);

  // Tokens as the operator's commands make them.
  std::string log_in(const std::string& phone, bool as_admin = false);
  // As `linli user code` makes it.
  std::string code_for(const std::string& phone);
  std::string admin() { return log_in("19900000001", true); }
  std::vector<std::string> crowd(std::size_t size);

  std::int64_t new_shop();

  // At a new shop, unless one is given. It is open from a minute ago, for an hour.
  std::int64_t new_sale(std::int64_t stock, std::int64_t shop = 0);

  std::string status_of(const std::string& order, const std::string& token) const;

  // Until the servers answer every thread again, and the sales have been checked.
  void wait_until_ready();

  app::Worker worker;
  http::Listener listener{"127.0.0.1", 0};
  std::optional<app::Node> node;
  Client client{listener.port()};
};

// Fresh settings with some of them changed.
template <class Change>
app::Settings settings_with(Change change) {
  app::Settings settings = fresh_settings();
  change(settings);
  return settings;
}

}  // namespace linli::test
