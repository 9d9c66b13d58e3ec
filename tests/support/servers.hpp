#pragma once

#include <filesystem>
#include <string>

#include "app/process.hpp"
#include "app/settings.hpp"

namespace linli::test {

// Its name has a space, as users' folders do.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& file);

// The data folder of the MariaDB and Redis that most tests share. They start on first use, as a site's do.
const std::filesystem::path& shared_data();
void stop_shared_servers();

// The URL of a database on the shared MariaDB that does not exist yet.
std::string new_database_url();

// For a new database and an emptied Redis, with time-outs that a busy machine does not reach.
app::Settings fresh_settings();

enum class Server { mysql, redis };

pid_t pid_of(Server server, const std::filesystem::path& data = shared_data());

// Kills a private server with SIGKILL and keeps it down. Whoever uses it restarts it afterwards.
class Outage {
 public:
  explicit Outage(Server server, const std::filesystem::path& data = shared_data());

 private:
  app::FileLock turn_;
};

// Stops a server without closing its connections.
class Freeze {
 public:
  explicit Freeze(Server server);
  Freeze(const Freeze&) = delete;
  ~Freeze();

 private:
  pid_t pid_;
};

}  // namespace linli::test
