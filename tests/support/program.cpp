#include "support/program.hpp"

#include <csignal>

#include "core/text.hpp"
#include "rig/wait.hpp"

namespace linli::test {

std::vector<std::string> Finished::lines() const {
  const auto parts = split(trim(output), "\n");
  return {parts.begin(), parts.end()};
}

Program::Program(Arguments arguments, std::vector<std::string> environment) {
  arguments.insert(arguments.begin(), "linli");
  environment.insert(environment.end(), {"LINLI_REDIS_TIMEOUT_MS=30000", "LINLI_MYSQL_TIMEOUT_SECONDS=30"});
  pid_ = app::spawn({.program = build_folder() / "linli",
                     .arguments = std::move(arguments),
                     .environment = std::move(environment),
                     .log = files_.path() / "errors",
                     .output = files_.path() / "output"});
}

Program::~Program() {
  if (pid_ != 0) stop(SIGTERM);
}

Client Program::wait_until_serving() {
  constexpr std::string_view announcement = "Linli is serving at http://127.0.0.1:";
  std::string output;
  const bool printed =
      eventually([&] { return (output = read_file(files_.path() / "output")).contains('\n'); });
  if (!printed || !output.starts_with(announcement)) {
    throw std::runtime_error("it is not serving: " + output + read_file(files_.path() / "errors"));
  }
  return {static_cast<std::uint16_t>(std::stoi(output.substr(announcement.size())))};
}

Finished Program::wait() {
  const int exit_code = app::wait_for_exit(std::exchange(pid_, 0));
  return {exit_code, read_file(files_.path() / "output"), read_file(files_.path() / "errors")};
}

Finished Program::stop(int signal) {
  if (pid_ == 0) throw std::logic_error("it has already ended");
  kill(pid_, signal);
  return wait();
}

Finished run_linli(Arguments arguments, std::vector<std::string> environment) {
  return Program(std::move(arguments), std::move(environment)).wait();
}

Arguments on(const app::Settings& settings, Arguments arguments) {
  arguments.insert(arguments.end(), {"--mysql", settings.mysql, "--redis", settings.redis});
  return arguments;
}

}  // namespace linli::test
