#include "discovery/catalogue/phrase.hpp"

#include <algorithm>
#include <array>

namespace linli::catalogue {
namespace {

using View = std::u16string_view;

// Each of the functions that return this tells how many letters at the start of a text the typed ones stand
// for, which is zero if they do not.
using Length = std::size_t;

std::uint64_t mark_of(char16_t letter) {
  return std::uint64_t{1} << ((letter * 0x9E3779B1U) >> 26U);
}

std::uint32_t initial_bit(char16_t letter) {
  return letter >= u'a' && letter <= u'z' ? 1U << static_cast<unsigned>(letter - u'a') : 0;
}

std::size_t count_possible(const Phrase& text, const Phrase& typed) {
  return std::ranges::count_if(typed.letters, [&](char16_t letter) { return text.marks & mark_of(letter); });
}

// It tries each reading of a character that fits, until one leads to the end of what was typed.
Length spelled_length(View text, View typed, int& steps_left) {
  if (text.empty() || --steps_left < 0) return 0;
  const auto go_on_after = [&](std::size_t used) -> Length {
    if (used >= typed.size()) return 1;
    const Length rest = spelled_length(text.substr(1), typed.substr(used), steps_left);
    return rest == 0 ? 0 : rest + 1;
  };
  if (text.front() == typed.front()) return go_on_after(1);
  for (const Syllable reading : readings_of(text.front())) {
    const View pinyin = pinyin_of(reading);
    if (pinyin.front() != typed.front() || !(typed.starts_with(pinyin) || pinyin.starts_with(typed)))
      continue;
    if (const Length length = go_on_after(pinyin.size())) return length;
  }
  return 0;
}

Length as_spelled(View text, View typed) {
  int steps_left = 200;  // Characters with several readings could otherwise make it try ever more ways.
  return spelled_length(text, typed, steps_left);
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

std::size_t place_of(const Phrase& text, const Phrase& typed) {
  return (typed.marks & ~text.marks) == 0 ? text.letters.find(typed.letters) : Letters::npos;
}

}  // namespace

Phrase::Phrase(Letters given) : letters(std::move(given)) {
  letters.shrink_to_fit();
  for (const char16_t letter : letters) {
    marks |= mark_of(letter);
    initials |= initial_bit(letter);
    has_latin = has_latin || initial_bit(letter) != 0;
    for (const Syllable reading : readings_of(letter)) initials |= initial_bit(pinyin_of(reading).front());
  }
}

bool contains(const Phrase& text, const Phrase& typed) {
  return place_of(text, typed) != Letters::npos;
}

std::optional<Occurrence> find_in(const Phrase& text, const Phrase& typed) {
  if (const std::size_t begin = place_of(text, typed); begin != Letters::npos)
    return Occurrence{Way::literal, begin, begin + typed.size()};

  if (!typed.has_latin) {
    if ((typed.marks & text.marks) == 0 || 2 * count_possible(text, typed) < typed.size())
      return std::nullopt;
    return first_as<as_homophone>(Way::homophone, text.letters, typed.letters);
  }
  if ((initial_bit(typed.letters.front()) & ~text.initials) != 0) return std::nullopt;
  if (const auto spelled = first_as<as_spelled>(Way::spelled, text.letters, typed.letters)) return spelled;
  if ((typed.initials & ~text.initials) != 0) return std::nullopt;
  return first_as<as_initials>(Way::initials, text.letters, typed.letters);
}

std::size_t letters_in_common(const Phrase& text, const Phrase& typed, std::size_t least) {
  constexpr std::size_t longest = 64;
  if (text.size() < least || count_possible(text, typed) < least) return 0;
  // common[n] is for the first n typed letters, and the part of the text that has been read.
  std::array<std::uint8_t, longest + 1> common{};
  const std::size_t length = std::min(typed.size(), longest);
  for (const char16_t letter : text.letters) {
    if ((typed.marks & mark_of(letter)) == 0) continue;
    for (std::size_t n = 1, without_either = 0; n <= length; ++n) {
      const std::uint8_t before = common[n];
      common[n] = letter == typed.letters[n - 1] ? static_cast<std::uint8_t>(without_either + 1)
                                                 : std::max(before, common[n - 1]);
      without_either = before;
    }
  }
  return common[length] < least ? 0 : common[length];
}

}  // namespace linli::catalogue
