#pragma once

#include <optional>
#include <string_view>

#include "core/letters.hpp"

namespace linli::catalogue {

// Letters, with a summary that rules most comparisons out before they begin.
struct Phrase {
  Phrase() = default;
  explicit Phrase(Letters given);
  static Phrase of(std::string_view text) { return Phrase(letters_in(text)); }

  std::size_t size() const { return letters.size(); }

  Letters letters;
  std::uint64_t marks = 0;     // A bit for each letter. Many share one.
  std::uint32_t initials = 0;  // A bit for each of a to z that is in it, or begins a reading in it.
  bool has_latin = false;
};

// How what was typed stands for a part of a text, from the surest to the least sure.
enum class Way {
  literal,    // 红灯笼
  spelled,    // hongdenglong, also with characters mixed in, or cut short
  homophone,  // 红灯龙: at least half of its characters are right, and the others sound right
  hinted      // hdl; at the start of a text also hongdl, and honden with the sounds that dialects mix up
};

struct Occurrence {
  Way way{};
  std::size_t begin = 0;
  std::size_t end = 0;
};

bool contains(const Phrase& text, const Phrase& typed);
// The first of the surest way.
std::optional<Occurrence> find_in(const Phrase& text, const Phrase& typed);

// The most letters that both have in the same order, or zero if those are fewer than `least`.
std::size_t letters_in_common(const Phrase& text, const Phrase& typed, std::size_t least);

}  // namespace linli::catalogue
