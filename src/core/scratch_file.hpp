#pragma once

#include <span>
#include <string_view>

namespace linli {

// Keeps bytes on disk that should not take memory. It has no name, so it goes with the process. It lies in
// TMPDIR, or else in /var/tmp, since /tmp is often memory. Every function throws Unavailable on a failure.
class ScratchFile {
 public:
  ScratchFile();
  // Takes over a file that another process has opened.
  explicit ScratchFile(int descriptor) : descriptor_(descriptor) {}
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  void append(std::string_view bytes) const;

  // The whole file, which is read as it is touched. Changes do not reach the disk. Call it once.
  std::span<char> map();

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
  std::span<char> mapped_;
};

}  // namespace linli
