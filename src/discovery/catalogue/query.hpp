#pragma once

#include <vector>

#include "discovery/catalogue/phrase.hpp"

namespace linli::catalogue {

// What someone typed, taken apart.
struct Query {
  static constexpr std::size_t max_words = 8;

  explicit Query(std::string_view typed);

  // It had only punctuation.
  bool is_empty() const { return words.empty(); }

  Phrase whole;
  Phrase stem;                // Without an ending that only says "shop": 火锅 of 火锅店.
  std::vector<Phrase> words;  // Of the stem; the first max_words.
};

}  // namespace linli::catalogue
