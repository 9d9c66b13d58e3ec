#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Text as search compares it: folded, in simplified characters, and without accents or punctuation.
namespace linli {

// In UTF-16, where a Chinese character is one unit.
using Letters = std::u16string;

// The stretches between spaces, punctuation and emoji.
std::vector<Letters> runs_in(std::string_view text);
// Those, joined.
Letters letters_in(std::string_view text);

// Splits a run into words. A name that the dictionary lacks comes out as single characters.
std::vector<Letters> words_in(const Letters& run);

constexpr bool is_ascii(char16_t letter) {
  return letter < 0x80;
}

// One of the four hundred sounds of Mandarin, without its tone.
using Syllable = std::uint16_t;

// They are numbered from 1 up to this.
Syllable last_syllable();
// The usual one first. Empty for anything but a Chinese character.
std::span<const Syllable> readings_of(char16_t letter);
std::u16string_view pinyin_of(Syllable syllable);

}  // namespace linli
