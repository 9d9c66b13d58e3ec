#pragma once

#include <cstdlib>
#include <string_view>

// Each feeds one input to parsers of our own. A crash, a hang, an exception or a broken expectation is a
// finding.
namespace linli::test::fuzz {

void request(std::string_view input);
void hours(std::string_view input);
void cursor(std::string_view input);
void url(std::string_view input);
void sheet(std::string_view input);
void bill(std::string_view input);
void text(std::string_view input);

inline void expect(bool holds) {
  if (!holds) std::abort();
}

}  // namespace linli::test::fuzz
