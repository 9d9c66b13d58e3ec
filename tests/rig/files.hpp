#pragma once

#include <filesystem>
#include <string>

namespace linli::test {

// Its name has a space, as users' folders do, unless a server that it is for cannot bear one.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::string& prefix = "linli test ");
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& file);

// The folder of this program and of `linli`: build/PRESET.
std::filesystem::path build_folder();

}  // namespace linli::test
