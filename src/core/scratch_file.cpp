#include "core/scratch_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cassert>
#include <cstdlib>
#include <system_error>

#include "core/errors.hpp"

namespace linli {
namespace {

std::string scratch_folder() {
  const char* chosen = std::getenv("TMPDIR");
  if (chosen != nullptr && *chosen != '\0') return chosen;
  return access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

[[noreturn]] void fail_on_scratch_file(std::string_view verb) {
  const std::string cause = std::generic_category().message(errno);
  throw Unavailable(fmt::format("cannot {} a temporary file in {}: {}", verb, scratch_folder(), cause));
}

int open_nameless_file() {
  std::string path = scratch_folder() + "/linli-XXXXXX";
  const int descriptor = mkostemp(path.data(), O_CLOEXEC);
  if (descriptor < 0) fail_on_scratch_file("make");
  unlink(path.c_str());
  return descriptor;
}

}  // namespace

ScratchFile::ScratchFile() : descriptor_(open_nameless_file()) {}

ScratchFile::~ScratchFile() {
  if (!mapped_.empty()) munmap(mapped_.data(), mapped_.size());
  close(descriptor_);
}

void ScratchFile::append(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail_on_scratch_file("write");
    if (written > 0) bytes.remove_prefix(written);
  }
}

std::span<char> ScratchFile::map() {
  assert(mapped_.empty());
  struct stat status{};
  if (fstat(descriptor_, &status) != 0) fail_on_scratch_file("read");
  if (status.st_size == 0) return {};
  void* start = mmap(nullptr, status.st_size, PROT_READ | PROT_WRITE, MAP_PRIVATE, descriptor_, 0);
  if (start == MAP_FAILED) fail_on_scratch_file("read");
  mapped_ = {static_cast<char*>(start), static_cast<std::size_t>(status.st_size)};
  return mapped_;
}

}  // namespace linli
