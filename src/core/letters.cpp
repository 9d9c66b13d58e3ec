#include "core/letters.hpp"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "core/fold.hpp"
#include "core/letter_tables.hpp"

namespace linli {
namespace {

bool is_letter(UChar32 character) {
  // Signs are fond of the character 丨, which looks like a bar, in place of one.
  return (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0 &&
         character != UChar32{u'丨'};
}

std::unique_ptr<icu::BreakIterator> make_word_breaker() {
  UErrorCode status = U_ZERO_ERROR;
  std::unique_ptr<icu::BreakIterator> breaker(
      icu::BreakIterator::createWordInstance(icu::Locale::getChinese(), status));
  if (!breaker) throw std::runtime_error(u_errorName(status));
  return breaker;
}

}  // namespace

std::vector<Letters> runs_in(std::string_view text) {
  const auto folded = icu::UnicodeString::fromUTF8(fold(text));
  std::vector<Letters> runs(1);
  for (std::int32_t at = 0; at < folded.length(); ++at) {
    if (const char16_t unit = folded[at]; is_letter(folded.char32At(at))) {
      runs.back() += unit <= letter_tables::last_han ? letter_tables::plain_forms[unit] : unit;
    } else if (!runs.back().empty()) {
      runs.emplace_back();
    }
  }
  if (runs.back().empty()) runs.pop_back();
  return runs;
}

Letters letters_in(std::string_view text) {
  Letters letters;
  for (const Letters& run : runs_in(text)) letters += run;
  return letters;
}

std::vector<Letters> words_in(const Letters& run) {
  thread_local const auto breaker = make_word_breaker();
  const icu::UnicodeString text(run.data(), static_cast<std::int32_t>(run.size()));
  breaker->setText(text);
  std::vector<Letters> words;
  for (int begin = 0, end = breaker->next(); end != icu::BreakIterator::DONE; end = breaker->next()) {
    words.push_back(run.substr(begin, end - begin));
    begin = end;
  }
  return words;
}

std::span<const Syllable> readings_of(char16_t letter) {
  using namespace letter_tables;
  if (letter < first_han || letter > last_han) return {};
  const auto places = std::span(readings).subspan(readings_kept * (letter - first_han), readings_kept);
  return {places.begin(), std::ranges::find(places, 0)};
}

Syllable last_syllable() {
  return static_cast<Syllable>(letter_tables::syllables.size() - 1);
}

std::u16string_view pinyin_of(Syllable syllable) {
  return letter_tables::syllables[syllable];
}

}  // namespace linli
