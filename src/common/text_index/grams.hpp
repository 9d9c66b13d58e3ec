#pragma once

#include <set>
#include <string>
#include <string_view>

namespace linli::text_index {

// Every run of one character and of two.
std::set<std::string> grams_of(std::string_view text);
// The fewest kinds of gram that any text which contains this one has too: its pairs, or its one character.
std::set<std::string> grams_to_seek(std::string_view text);

}  // namespace linli::text_index
