#pragma once

#include <filesystem>
#include <string>

#include "app/process.hpp"
#include "app/settings.hpp"
#include "rig/files.hpp"

namespace linli::test {

// The data folder of the MariaDB and Redis that most tests share. They start on first use, as a site's do.
// LINLI_TEST_REDIS=cluster makes that Redis three shards, and LINLI_MYSQLD names another database server.
const std::filesystem::path& shared_data();
void stop_shared_servers();

// The URL of a database on the shared MariaDB that does not exist yet.
std::string new_database_url();

// For a new database and an emptied Redis, with time-outs that a busy machine does not reach.
app::Settings fresh_settings();

bool is_on_cluster();

// For SQL: a table whose column `seq` runs from 1 to that number, at most 10,000.
std::string sequence_to(int last);

enum class Server { mysql, redis };

pid_t pid_of(Server server, const std::filesystem::path& data = shared_data());

// Kills a private server with SIGKILL and keeps it down. Whoever uses it restarts it afterwards.
class Outage {
 public:
  explicit Outage(Server server, const std::filesystem::path& data = shared_data());
  ~Outage();

 private:
  std::optional<app::FileLock> turn_;
};

// Stops a server without closing its connections.
class Freeze {
 public:
  explicit Freeze(Server server);
  Freeze(const Freeze&) = delete;
  ~Freeze();

 private:
  const Server server_;
};

}  // namespace linli::test
