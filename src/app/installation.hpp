#pragma once

#include <filesystem>
#include <optional>

// Where the program's other files are, as seen from the program itself.
namespace linli::app {

// share/linli/web of an installation, or build/web of a checkout.
std::filesystem::path installed_web_app();
// etc/linli/linli.toml of an installation, if it has one that this user could know of.
std::optional<std::filesystem::path> installed_config();

}  // namespace linli::app
