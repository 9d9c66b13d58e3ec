#include "support/servers.hpp"

#include <fmt/core.h>

#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <csignal>
#include <fstream>
#include <sstream>

#include "app/backends.hpp"
#include "core/event_loop.hpp"
#include "core/random.hpp"
#include "platform/redis/client.hpp"
#include "support/wait.hpp"

namespace linli::test {
namespace {

namespace fs = std::filesystem;

struct Shared {
  TemporaryFolder folder;
  app::Settings settings{.data = folder.path()};
  app::Backend<sql::Address> mysql = app::open_mysql(settings);
  app::Backend<redis::Address> redis = app::open_redis(settings);
};

std::optional<Shared>& shared_slot() {
  static std::optional<Shared> slot;
  return slot;
}

Shared& shared() {
  return shared_slot() ? *shared_slot() : shared_slot().emplace();
}

std::string socket_option(const std::string& socket) {
  return "?socket=" + boost::urls::encode(socket, boost::urls::unreserved_chars);
}

fs::path state_file(Server server, const fs::path& data, const char* extension) {
  return (data / "run" / (server == Server::mysql ? "mysql" : "redis")).concat(extension);
}

}  // namespace

TemporaryFolder::TemporaryFolder()
    : path_(fs::temp_directory_path() / ("linli test " + random_text(8, "abcdefghijklmnopqrstuvwxyz"))) {
  fs::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
  fs::remove_all(path_);
}

std::string read_file(const fs::path& file) {
  std::ostringstream content;
  content << std::ifstream(file).rdbuf();
  return content.str();
}

const fs::path& shared_data() {
  return shared().folder.path();
}

void stop_shared_servers() {
  shared_slot().reset();
}

std::string new_database_url() {
  // Joining a server waits for it, should the last test have left it restarting.
  const auto mysql = app::open_mysql(shared().settings);
  return fmt::format("mysql://root@localhost/test_{}{}", random_text(12, "abcdefghijklmnopqrstuvwxyz"),
                     socket_option(mysql.address.socket));
}

app::Settings fresh_settings() {
  const auto redis = app::open_redis(shared().settings);
  EventLoop loop;
  redis::Client client(loop.executor(), redis.address, Millis{30'000});
  loop.run(client.start());
  loop.run(client.call(redis::Command("FLUSHALL")));
  loop.run(client.stop());
  return {.mysql = new_database_url(),
          .redis = "redis://localhost" + socket_option(redis.address.socket),
          .pictures = shared_data() / ("pictures-" + random_token()),
          .port = 0,
          .threads = 2,
          .redis_timeout_ms = 30'000,
          .mysql_timeout_seconds = 30,
          .blog_deadline_ms = 30'000};
}

pid_t pid_of(Server server, const fs::path& data) {
  pid_t pid = 0;
  if (!eventually([&] { return std::ifstream(state_file(server, data, ".pid")) >> pid && pid > 1; })) {
    throw std::runtime_error("the server has no pid file");
  }
  return pid;
}

Outage::Outage(Server server, const fs::path& data) : turn_(state_file(server, data, ".turn")) {
  const pid_t pid = pid_of(server, data);
  turn_.lock();
  kill(pid, SIGKILL);
  app::FileLock(state_file(server, data, ".alive")).lock();
  fs::remove(state_file(server, data, ".pid"));
}

Freeze::Freeze(Server server) : pid_(pid_of(server)) {
  kill(pid_, SIGSTOP);
}

Freeze::~Freeze() {
  kill(pid_, SIGCONT);
}

}  // namespace linli::test
