#include "rig/daemon.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "core/random.hpp"
#include "rig/files.hpp"
#include "rig/wait.hpp"

namespace linli::test {

Daemon::Daemon(app::Launch launch, std::function<bool()> is_ready)
    : launch_(std::move(launch)), is_ready_(std::move(is_ready)) {}

void Daemon::start() {
  if (pid_ == 0) pid_ = app::spawn(launch_);
  const bool settled = eventually([this] {
    if (app::poll_exit(pid_)) pid_ = 0;
    return pid_ == 0 || is_ready_();
  });
  if (settled && pid_ != 0) return;
  const std::string all = log();
  throw std::runtime_error(fmt::format("{} did not start: {}", launch_.arguments.front(),
                                       all.substr(all.size() - std::min<std::size_t>(all.size(), 2000))));
}

int Daemon::stop(int signal) {
  if (pid_ == 0) return 0;
  send(signal);
  return app::wait_for_exit(std::exchange(pid_, 0));
}

void Daemon::send(int signal) const {
  if (pid_ != 0) kill(-pid_, signal);
}

std::string Daemon::log() const {
  return read_file(launch_.log);
}

std::uint16_t free_port() {
  constexpr std::uint16_t first = 12'000;
  constexpr std::uint16_t count = 8000;
  static std::uint64_t next = random_below(count);
  boost::asio::io_context context;
  const auto is_free = [&](int port) {
    boost::asio::ip::tcp::acceptor acceptor(context, boost::asio::ip::tcp::v4());
    boost::system::error_code taken;
    acceptor.bind({boost::asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)}, taken);
    return !taken;
  };
  for (;;) {
    const auto port = static_cast<std::uint16_t>(first + (next++ % count));
    if (is_free(port) && is_free(port + 10'000)) return port;
  }
}

bool is_listening(std::uint16_t port) {
  boost::asio::io_context context;
  boost::system::error_code refused;
  boost::asio::ip::tcp::socket(context).connect({boost::asio::ip::address_v4::loopback(), port}, refused);
  return !refused;
}

std::string output_of(std::vector<std::string> arguments) {
  const TemporaryFolder folder;
  const auto program = app::find_program({arguments.front()});
  if (!program) throw std::runtime_error(arguments.front() + " is not installed");
  const int code = app::wait_for_exit(
      app::spawn({.program = *program, .arguments = arguments, .log = folder.path() / "log"}));
  std::string output = read_file(folder.path() / "log");
  if (code != 0) throw std::runtime_error(fmt::format("{} failed: {}", fmt::join(arguments, " "), output));
  return output;
}

}  // namespace linli::test
