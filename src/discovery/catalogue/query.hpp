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
  // Without what only asks, such as 附近的, and without an ending that only says "shop": 火锅 of 火锅店.
  Phrase stem{Letters()};
  std::vector<Phrase> words;  // Of the stem; the first max_words.
  // The 面 of 面馆. One character is a poor guide, so such a query keeps its ending in the stem.
  std::optional<Phrase> trade;
};

}  // namespace linli::catalogue
