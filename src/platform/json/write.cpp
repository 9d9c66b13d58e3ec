#include "platform/json/write.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <iterator>

namespace linli::json {

void write_string(std::string& out, std::string_view text) {
  const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  if (std::ranges::any_of(text, needs_escape)) {
    out += boost::json::serialize(boost::json::string_view(text));
  } else {
    out.append("\"").append(text).append("\"");
  }
}

void write_integer(std::string& out, std::int64_t number) {
  const fmt::format_int digits(number);
  out.append(digits.data(), digits.size());
}

// Boost.JSON would write 120.15 as 1.2015E2.
void write_number(std::string& out, double number) {
  fmt::format_to(std::back_inserter(out), "{}", number);
}

}  // namespace linli::json
