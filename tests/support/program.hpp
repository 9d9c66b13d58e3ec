#pragma once

#include <string>
#include <vector>

#include "rig/http_client.hpp"
#include "support/servers.hpp"

namespace linli::test {

using Arguments = std::vector<std::string>;

struct Finished {
  int exit_code = 0;
  std::string output;
  std::string errors;

  std::vector<std::string> lines() const;
};

// The real `linli`, as a child process. One that still runs at the end is sent SIGTERM.
class Program {
 public:
  explicit Program(Arguments arguments, std::vector<std::string> environment = {});
  Program(const Program&) = delete;
  ~Program();

  // For `serve`: waits until it prints its address.
  Client wait_until_serving();

  Finished wait();
  Finished stop(int signal);

 private:
  TemporaryFolder files_;
  pid_t pid_;
};

Finished run_linli(Arguments arguments, std::vector<std::string> environment = {});

// Appends the flags that name the servers of these settings.
Arguments on(const app::Settings& settings, Arguments arguments);

}  // namespace linli::test
