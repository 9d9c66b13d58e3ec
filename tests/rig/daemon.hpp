#pragma once

#include <csignal>
#include <functional>

#include "app/process.hpp"

namespace linli::test {

// A server as a child process, with its own children. Its launch must have a log.
class Daemon {
 public:
  Daemon(app::Launch launch, std::function<bool()> is_ready);
  Daemon(const Daemon&) = delete;
  ~Daemon() { stop(); }

  // Unless it runs. It throws, with the end of the log, if the server does not become ready.
  void start();
  // Gives the exit code.
  int stop(int signal = SIGKILL);
  void send(int signal) const;

  std::string log() const;

 private:
  const app::Launch launch_;
  const std::function<bool()> is_ready_;
  pid_t pid_ = 0;
};

// On loopback, and below those that outgoing connections get, so it is still free after a restart. So is the
// port 10,000 higher, which a node of a Redis Cluster takes too.
std::uint16_t free_port();
bool is_listening(std::uint16_t port);

// Runs a program to its end and gives its output. Throws if it fails.
std::string output_of(std::vector<std::string> arguments);

}  // namespace linli::test
