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

// Emoji count as letters, since titles are made of them.
bool separates(char16_t unit) {
  constexpr std::uint32_t separators = U_GC_P_MASK | U_GC_Z_MASK | U_GC_SM_MASK | U_GC_SC_MASK | U_GC_SK_MASK;
  // Signs are fond of this character, which looks like a bar, in place of one.
  return (U_GET_GC_MASK(unit) & separators) != 0 || unit == u'丨';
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
  for (const char16_t unit : std::u16string_view(folded.getBuffer(), folded.length())) {
    if (!separates(unit)) {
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

std::u16string_view pinyin_of(Syllable syllable) {
  return letter_tables::syllables[syllable];
}

}  // namespace linli
