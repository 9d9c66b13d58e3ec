#include "app/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace linli::app {
namespace {

constexpr int inherited_descriptor = 3;

bool apply_flock(int descriptor, int operation) {
  while (flock(descriptor, operation) != 0) {
    if (errno == EWOULDBLOCK) return false;
    if (errno != EINTR)
      throw std::system_error(errno, std::generic_category(), "cannot lock a file in --data");
  }
  return true;
}

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size());
  for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
  return pointers;
}

std::optional<int> reap(pid_t child, int options) {
  int status = 0;
  pid_t found = 0;
  do {
    found = waitpid(child, &status, options);
  } while (found < 0 && errno == EINTR);
  if (found < 0) throw std::system_error(errno, std::generic_category(), "cannot wait for a child process");
  if (found == 0) return std::nullopt;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

FileLock::FileLock(const std::filesystem::path& file)
    : descriptor_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
  if (descriptor_ < 0) {
    throw SetupError(fmt::format("cannot open {} ({}); run as the user who owns the data folder",
                                 file.string(), std::strerror(errno)));
  }
}

FileLock::~FileLock() {
  close(descriptor_);
}

void FileLock::lock() {
  apply_flock(descriptor_, LOCK_EX);
}

void FileLock::lock_shared() {
  apply_flock(descriptor_, LOCK_SH);
}

bool FileLock::try_lock() {
  return apply_flock(descriptor_, LOCK_EX | LOCK_NB);
}

void FileLock::unlock() {
  apply_flock(descriptor_, LOCK_UN);
}

std::optional<std::filesystem::path> find_program(const std::vector<std::string>& names) {
  const char* path = std::getenv("PATH");
  const std::string folders =
      fmt::format("{}:/usr/local/sbin:/usr/sbin:/usr/bin", path != nullptr ? path : "");
  for (const std::string& name : names) {
    for (const std::filesystem::path folder : split(folders, ":")) {
      if (folder.is_absolute() && access((folder / name).c_str(), X_OK) == 0) return folder / name;
    }
  }
  return std::nullopt;
}

pid_t spawn(const Launch& launch) {
  constexpr int append = O_WRONLY | O_CREAT | O_APPEND;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  if (!launch.log.empty()) {
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, launch.log.c_str(), append, 0600);
    const std::filesystem::path& output = launch.output.empty() ? launch.log : launch.output;
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), append, 0600);
  }
  // A server that outlives us must not keep our port or our clients' connections open.
  int first_to_close = inherited_descriptor;
  if (launch.inherit != nullptr) {
    posix_spawn_file_actions_adddup2(&files, launch.inherit->descriptor(), first_to_close++);
  }
  posix_spawn_file_actions_addclosefrom_np(&files, first_to_close);

  sigset_t none;
  sigset_t all;
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                            (launch.log.empty() ? 0 : POSIX_SPAWN_SETSID));

  std::vector<char*> arguments = pointers_to(launch.arguments);
  arguments.push_back(nullptr);
  std::vector<char*> environment = pointers_to(launch.environment);
  for (char** variable = environ; *variable != nullptr; ++variable) environment.push_back(*variable);
  environment.push_back(nullptr);

  pid_t child = 0;
  const int error =
      posix_spawn(&child, launch.program.c_str(), &files, &attributes, arguments.data(), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) {
    throw SetupError(fmt::format("cannot run {} ({}); check its installation", launch.program.string(),
                                 std::strerror(error)));
  }
  return child;
}

int wait_for_exit(pid_t child) {
  return reap(child, 0).value();
}

std::optional<int> poll_exit(pid_t child) {
  return reap(child, WNOHANG);
}

}  // namespace linli::app
