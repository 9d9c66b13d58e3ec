#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/task.hpp"

namespace linli::http {

class Server;

// Accepts connections on a thread of its own and deals them out in turn. One socket serves all threads:
// with SO_REUSEPORT a second site on the same port would start without complaint.
class Listener {
 public:
  // Binds at once, so that a port in use is reported before any slow work. Throws SetupError.
  Listener(const std::string& host, std::uint16_t port);
  ~Listener();

  void start(std::vector<Server*> servers);

  // When it returns, every accepted connection has been handed over.
  void stop();

  std::uint16_t port() const;
  std::string url() const;
  bool is_loopback() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace linli::http
