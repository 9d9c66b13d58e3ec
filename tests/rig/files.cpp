#include "rig/files.hpp"

#include <fstream>
#include <sstream>

#include "core/random.hpp"

namespace linli::test {

TemporaryFolder::TemporaryFolder(const std::string& prefix)
    : path_(std::filesystem::temp_directory_path() /
            (prefix + random_text(8, "abcdefghijklmnopqrstuvwxyz"))) {
  std::filesystem::create_directory(path_);
  std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
  std::filesystem::remove_all(path_);
}

std::string read_file(const std::filesystem::path& file) {
  std::ostringstream content;
  content << std::ifstream(file).rdbuf();
  return content.str();
}

std::filesystem::path build_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

}  // namespace linli::test
