#pragma once

#include <fmt/core.h>

#include <string>

namespace linli::accounts::keys {

inline std::string login(std::string_view token) {
  return fmt::format("login:{}", token);
}

inline std::string code(std::string_view phone) {
  return fmt::format("code:{{{}}}", phone);
}

inline std::string guesses(std::string_view phone) {
  return code(phone) + ":guesses";
}

inline std::string cooldown(std::string_view phone) {
  return code(phone) + ":cooldown";
}

inline std::string sent_today(std::string_view phone) {
  return code(phone) + ":sent";
}

inline std::string codes_for_address(std::int64_t address) {
  return fmt::format("limit:codes:{}", address);
}

}  // namespace linli::accounts::keys
