#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace linli::app {

// An advisory lock on a file. The kernel frees it when the last process that has it ends, however it ends.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  void lock();
  void lock_shared();
  bool try_lock();
  void unlock();

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

// The first of the names on PATH or in the folders where servers live.
std::optional<std::filesystem::path> find_program(const std::vector<std::string>& names);

struct Launch {
  std::filesystem::path program;
  std::vector<std::string> arguments;    // The first is the name that it runs under.
  std::vector<std::string> environment;  // NAME=value, added to ours.

  // When set, it gets its own session, out of Ctrl-C's reach, and appends its output to this file.
  std::filesystem::path log;
  std::filesystem::path output;  // Standard output alone goes here instead.

  const FileLock* inherit = nullptr;
};

// Throws SetupError.
pid_t spawn(const Launch& launch);

// Gives the exit code, or 128 plus the signal that ended it.
int wait_for_exit(pid_t child);
std::optional<int> poll_exit(pid_t child);

}  // namespace linli::app
