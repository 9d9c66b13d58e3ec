#pragma once

#include <string>
#include <string_view>

// What people type and paste differs in ways that nobody sees. This is the one place that evens them out.
// Every text is UTF-8.
namespace linli {

// For a name that is stored and shown: one line, without invisible characters, and with single spaces between
// its words. Emoji keep the joiners that they are made of.
std::string tidy(std::string_view text);

// The same, with the plain form of each full-width or otherwise styled character.
std::string narrow(std::string_view text);

// For comparing: narrow, in lower case, and without any invisible character.
std::string fold(std::string_view text);

// For a code or a phone number: folded, without the spaces, dashes and brackets that group its digits.
std::string ungroup(std::string_view text);

// Whether nothing of it would be seen.
bool is_blank(std::string_view text);

}  // namespace linli
