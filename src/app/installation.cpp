#include "app/installation.hpp"

namespace linli::app {
namespace {

std::filesystem::path prefix() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
}

}  // namespace

std::filesystem::path installed_web_app() {
  const std::filesystem::path shared = prefix() / "share/linli/web";
  return std::filesystem::exists(shared) ? shared : prefix() / "web";
}

std::optional<std::filesystem::path> installed_config() {
  const std::filesystem::path file = (prefix() == "/usr" ? "/" : prefix()) / "etc/linli/linli.toml";
  std::error_code unknown;
  return std::filesystem::exists(file, unknown) ? std::optional(file) : std::nullopt;
}

}  // namespace linli::app
