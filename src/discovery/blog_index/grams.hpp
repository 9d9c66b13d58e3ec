#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/letters.hpp"

// A gram is a small piece of text, as a number: two neighbouring characters, or the start of a Latin word or
// of a number. These numbers are stored, so they never change.
namespace linli::blog_index {

using Gram = std::int64_t;

// The same piece, but of a title.
constexpr Gram in_title(Gram gram) {
  return gram | (Gram{1} << 33);
}

// Sorted, and each once. A title also gives its single characters, which nearly every text would have.
std::vector<Gram> grams_of(std::string_view title, std::string_view content);

// Those that a blog must have in order to contain these words. Of many, it gives a few that are spread
// evenly.
std::vector<Gram> grams_to_seek(const std::vector<Letters>& words);

}  // namespace linli::blog_index
