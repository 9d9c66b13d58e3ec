#include "discovery/catalogue/outline.hpp"

#include <set>

#include "discovery/catalogue/phrase.hpp"

namespace linli::catalogue {
namespace {

constexpr std::size_t alphabet = 26;

bool is_latin(char16_t letter) {
  return letter >= u'a' && letter <= u'z';
}

// What has no Latin initial, such as a digit, has the bit after z.
std::uint32_t initials_of(char16_t letter) {
  std::uint32_t initials = is_latin(letter) ? 1U << static_cast<unsigned>(letter - u'a') : 0;
  for (const Syllable reading : readings_of(letter)) initials |= initials_of(pinyin_of(reading).front());
  return initials == 0 ? 1U << alphabet : initials;
}

// What the next letter of a text can be, if the typed ones before one of these places are used up. It moves
// the places on.
Sounds take_step(std::u16string_view typed, std::set<std::size_t>& places) {
  Sounds step;
  for (const std::size_t place : std::exchange(places, {})) {
    step.add_letter(typed[place]);
    places.insert(place + 1);
    for (Syllable syllable = 1; syllable <= last_syllable(); ++syllable) {
      if (!spells(pinyin_of(syllable), typed.substr(place))) continue;
      step.add_syllable(syllable);
      places.insert(place + pinyin_of(syllable).size());
    }
  }
  return step;
}

}  // namespace

void Sounds::add_letter(char16_t letter) {
  constexpr std::size_t other_bits = 6;
  const auto readings = readings_of(letter);
  for (const Syllable reading : readings) add_syllable(reading);
  if (readings.empty())
    set(syllable_bits + (is_latin(letter) ? letter - u'a' : alphabet + (letter % other_bits)));
}

void Outline::add(std::u16string_view text) {
  for (const char16_t letter : text) sounds.add_letter(letter);
}

void Outline::add_name(std::u16string_view name) {
  add(name);
  for (const char16_t letter : name) initials |= initials_of(letter);
  if (!name.empty()) first_initials = initials_of(name.front());
}

Probe::Probe(std::u16string_view typed) {
  constexpr std::size_t most_steps = 4;

  for (std::set<std::size_t> places{0}; steps_.size() < most_steps && *places.rbegin() < typed.size();)
    steps_.push_back(take_step(typed, places));
  for (const char16_t letter : typed) letters_.emplace_back().add_letter(letter);
  if (!has_latin(typed)) return;

  first_initial_ = initials_of(typed.front());
  for (const char16_t letter : typed) initials_ |= initials_of(letter);
}

bool Probe::may_hint_at(const Outline& outline) const {
  if (first_initial_ == 0) return false;
  return (first_initial_ & outline.first_initials) != 0 || (initials_ & ~outline.initials) == 0;
}

bool Probe::may_have_letters_in(const Outline& outline, std::size_t least) const {
  if (least > letters_.size()) return false;
  std::size_t may_lack = letters_.size() - least;
  return std::ranges::all_of(
      letters_, [&](const Sounds& letter) { return outline.sounds.meets(letter) || may_lack-- > 0; });
}

}  // namespace linli::catalogue
