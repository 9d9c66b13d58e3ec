#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/ids.hpp"
#include "core/letters.hpp"

// What lets a query pass over nearly all entries without reading their texts. It can only rule an entry out:
// whatever Phrase would find, this lets through.
namespace linli::catalogue {

// A bit for each syllable and for each Latin letter. All other letters share a few.
class Sounds {
 public:
  // A character is there by its readings.
  void add_letter(char16_t letter);
  void add_syllable(Syllable syllable) { set(syllable % syllable_bits); }

  bool meets(const Sounds& other) const {
    std::uint64_t both = 0;
    for (std::size_t at = 0; at < words_.size(); ++at) both |= words_[at] & other.words_[at];
    return both != 0;
  }

 private:
  static constexpr std::size_t syllable_bits = 416;

  void set(std::size_t bit) { words_.at(bit / 64) |= std::uint64_t{1} << (bit % 64); }

  std::array<std::uint64_t, 7> words_{};
};

// Of an entry's texts.
struct Outline {
  void add(std::u16string_view text);
  // Only a name is found by hints.
  void add_name(std::u16string_view name);

  Sounds sounds;
  // A bit for each of a to z that is in the name, or begins a reading in it; and the same of its first
  // letter.
  std::uint32_t initials = 0;
  std::uint32_t first_initials = 0;
  ShopTypeId type;
};

// Of what was typed.
class Probe {
 public:
  explicit Probe(std::u16string_view typed);

  bool may_be_spelled_in(const Outline& outline) const {
    return std::ranges::all_of(steps_, [&](const Sounds& step) { return outline.sounds.meets(step); });
  }
  bool may_be_in(const Outline& outline) const { return may_hint_at(outline) || may_be_spelled_in(outline); }
  bool may_have_letters_in(const Outline& outline, std::size_t least) const;

 private:
  bool may_hint_at(const Outline& outline) const;

  // What the first few letters can be of a text that it stands for: fewer, if that can be shorter.
  std::vector<Sounds> steps_;
  std::vector<Sounds> letters_;
  std::uint32_t first_initial_ = 0;  // Zero unless it may be pinyin.
  std::uint32_t initials_ = 0;
};

}  // namespace linli::catalogue
