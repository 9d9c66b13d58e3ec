#pragma once

#include "core/event_loop.hpp"
#include "core/zone.hpp"
#include "platform/http/dispatcher.hpp"
#include "platform/http/listener.hpp"
#include "platform/http/server.hpp"

namespace linli::test {

// An HTTP server on loopback that plays an outside service. It answers every GET and POST, on one thread of
// its own.
class StandIn {
 public:
  static constexpr http::ServerOptions roomy{.max_header_bytes = 1 << 16,
                                             .max_body_bytes = 1 << 16,
                                             .max_connections = 64,
                                             .max_buffered_bytes = 1 << 26,
                                             .transfer_timeout = std::chrono::minutes{1},
                                             .idle_timeout = std::chrono::minutes{1}};

  explicit StandIn(std::function<http::Response(const http::Request&)> answer,
                   const http::ServerOptions& options = roomy);
  ~StandIn();

  std::string url() const { return listener_.url(); }
  std::uint16_t port() const { return listener_.port(); }

 private:
  const Zone zone_;
  EventLoop loop_;
  http::Routes routes_{zone_};
  metrics::Registry metrics_;
  http::Dispatcher dispatcher_;
  http::Uploaders uploaders_{1};
  http::Server server_;
  http::Listener listener_{"127.0.0.1", 0};
};

}  // namespace linli::test
