#include "platform/json/fields.hpp"

#include <cctype>
#include <utility>

namespace linli::json {

std::string camel_case(std::string_view name) {
  std::string camel;
  bool starts_word = false;
  for (const char letter : name) {
    if (letter == '_') {
      starts_word = true;
    } else {
      camel += std::exchange(starts_word, false) ? static_cast<char>(std::toupper(letter)) : letter;
    }
  }
  return camel;
}

}  // namespace linli::json
