#include "discovery/catalogue/phrase.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace linli::catalogue {
namespace {

using View = std::u16string_view;

// Each of the functions that return this tells how many letters at the start of a text the typed ones stand
// for, which is zero if they do not.
using Length = std::size_t;

// The ways in which the next typed letters can be a syllable, as a bit for each number of letters.
using Fits = unsigned (*)(View pinyin, View typed);

unsigned in_full(View pinyin, View typed) {
  return spells(pinyin, typed) ? 1U << pinyin.size() : 0;
}

// Also its initial alone, z, c or s for zh, ch or sh and back, and a final n for ng and back.
unsigned loosely(View pinyin, View typed) {
  const auto initial_size = [](View letters) -> std::size_t {
    return letters.size() > 1 && letters[1] == u'h' && View(u"zcs").contains(letters[0]) ? 2 : 1;
  };
  const std::size_t initial = initial_size(typed);
  View rest = pinyin.substr(initial_size(pinyin));
  if (rest.ends_with(u"ng")) rest.remove_suffix(1);
  unsigned fits = (1U << 1U) | (1U << initial) | in_full(pinyin, typed);
  if (typed.substr(initial).starts_with(rest)) {
    fits |= 1U << (initial + rest.size());
    if (rest.ends_with(u'n') && typed.substr(initial + rest.size()).starts_with(u'g'))
      fits |= 2U << (initial + rest.size());
  }
  return fits;
}

// It tries each way in which a character fits, the longest first, until one leads to the end of what was
// typed.
template <Fits FitsOf>
Length sounded_length(View text, View typed, int& steps_left) {
  if (text.empty() || --steps_left < 0) return 0;
  unsigned fits = text.front() == typed.front() ? 1U << 1U : 0;
  for (const Syllable reading : readings_of(text.front())) {
    if (const View pinyin = pinyin_of(reading); pinyin.front() == typed.front())
      fits |= FitsOf(pinyin, typed);
  }
  for (; fits != 0; fits ^= std::bit_floor(fits)) {
    const auto used = static_cast<std::size_t>(std::bit_width(fits) - 1);
    if (used >= typed.size()) return 1;
    if (const Length rest = sounded_length<FitsOf>(text.substr(1), typed.substr(used), steps_left))
      return rest + 1;
  }
  return 0;
}

template <Fits FitsOf>
Length as_sounded(View text, View typed) {
  int steps_left = 200;  // A text that is made for it could otherwise have ever more ways to try.
  return sounded_length<FitsOf>(text, typed, steps_left);
}

Length as_initials(View text, View typed) {
  const auto fits = [](char16_t initial, char16_t letter) {
    return initial == letter || std::ranges::any_of(readings_of(letter), [&](Syllable reading) {
             return pinyin_of(reading).front() == initial;
           });
  };
  return std::ranges::equal(typed, text.substr(0, typed.size()), fits) ? typed.size() : 0;
}

Length as_homophone(View text, View typed) {
  if (text.size() < typed.size()) return 0;
  std::size_t wrong = 0;
  for (std::size_t at = 0; at < typed.size(); ++at) {
    if (text[at] == typed[at]) continue;
    const auto sounds = readings_of(text[at]);
    if (2 * ++wrong > typed.size() ||
        std::ranges::find_first_of(sounds, readings_of(typed[at])) == sounds.end())
      return 0;
  }
  return typed.size();
}

template <Length (*Measure)(View, View)>
std::optional<Occurrence> first_as(Way way, View text, View typed) {
  for (std::size_t begin = 0; begin < text.size(); ++begin) {
    if (const Length length = Measure(text.substr(begin), typed))
      return Occurrence{way, begin, begin + length};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Occurrence> Phrase::find_in(View text) const {
  if (const std::size_t begin = text.find(letters_); begin != View::npos)
    return Occurrence{Way::literal, begin, begin + size()};
  if (!is_pinyin_) {
    if (text.find_first_of(letters_) == View::npos) return std::nullopt;
    return first_as<as_homophone>(Way::homophone, text, letters_);
  }
  if (const auto spelled = first_as<as_sounded<in_full>>(Way::spelled, text, letters_)) return spelled;
  if (const Length length = as_sounded<loosely>(text, letters_)) return Occurrence{Way::hinted, 0, length};
  return first_as<as_initials>(Way::hinted, text, letters_);
}

std::size_t Phrase::letters_in_common(View text) const {
  constexpr std::size_t longest = 64;
  // common[n] is for the first n typed letters, and the part of the text that has been read.
  std::array<std::uint8_t, longest + 1> common{};
  const std::size_t length = std::min(size(), longest);
  for (const char16_t letter : text) {
    if (!letters_.contains(letter)) continue;
    for (std::size_t n = 1, without_either = 0; n <= length; ++n) {
      const std::uint8_t before = common[n];
      common[n] = letter == letters_[n - 1] ? static_cast<std::uint8_t>(without_either + 1)
                                            : std::max(before, common[n - 1]);
      without_either = before;
    }
  }
  return common[length];
}

}  // namespace linli::catalogue
