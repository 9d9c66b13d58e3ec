#include "core/fold.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <stdexcept>

namespace linli {
namespace {

icu::UnicodeString from_utf8(std::string_view text) {
  return icu::UnicodeString::fromUTF8(text);
}

std::string to_utf8(const icu::UnicodeString& text) {
  std::string bytes;
  text.toUTF8String(bytes);
  return bytes;
}

icu::UnicodeString normalise(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = form(status);
  if (normaliser == nullptr) throw std::runtime_error(u_errorName(status));
  return normaliser->normalize(from_utf8(text), status);
}

bool has(UChar32 character, UProperty property) {
  return u_hasBinaryProperty(character, property) != 0;
}

bool is_gap(UChar32 character) {
  // The empty Braille cell, the object placeholder and the null notehead count as symbols, but have no ink.
  constexpr std::u32string_view inkless = U"\u2800\ufffc\U0001d159";
  return has(character, UCHAR_WHITE_SPACE) || u_charType(character) == U_CONTROL_CHAR ||
         inkless.contains(static_cast<char32_t>(character));
}

bool is_invisible(UChar32 character) {
  return has(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

// Whether an invisible character changes how the visible one before it is drawn.
bool shapes(UChar32 invisible, UChar32 visible) {
  const bool after_emoji = has(visible, UCHAR_EXTENDED_PICTOGRAPHIC) || has(visible, UCHAR_EMOJI_MODIFIER);
  const bool after_joining_letter = u_getIntPropertyValue(visible, UCHAR_JOINING_TYPE) != U_JT_NON_JOINING;
  return has(invisible, UCHAR_VARIATION_SELECTOR) || (after_emoji && has(invisible, UCHAR_EMOJI_COMPONENT)) ||
         (after_joining_letter && has(invisible, UCHAR_JOIN_CONTROL));
}

std::string tidy_up(const icu::UnicodeString& text) {
  icu::UnicodeString kept;
  UChar32 last_visible = 0;  // Zero at the start of a word.
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 character = text.char32At(at);
    if (is_gap(character)) {
      last_visible = 0;
    } else if (!is_invisible(character)) {
      if (last_visible == 0 && kept.length() > 0) kept.append(u' ');
      kept.append(character);
      last_visible = character;
    } else if (last_visible != 0 && shapes(character, last_visible)) {
      kept.append(character);
    }
  }
  return to_utf8(kept);
}

}  // namespace

std::string tidy(std::string_view text) {
  return tidy_up(from_utf8(text));
}

std::string narrow(std::string_view text) {
  return tidy_up(normalise(text, icu::Normalizer2::getNFKCInstance));
}

std::string fold(std::string_view text) {
  return tidy_up(normalise(text, icu::Normalizer2::getNFKCCasefoldInstance));
}

std::string ungroup(std::string_view text) {
  const icu::UnicodeString folded = normalise(text, icu::Normalizer2::getNFKCCasefoldInstance);
  icu::UnicodeString kept;
  for (int at = 0; at < folded.length(); at = folded.moveIndex32(at, 1)) {
    const UChar32 character = folded.char32At(at);
    const bool groups =
        is_gap(character) || has(character, UCHAR_DASH) || character == '(' || character == ')';
    if (!groups) kept.append(character);
  }
  return to_utf8(kept);
}

bool is_blank(std::string_view text) {
  return tidy(text).empty();
}

}  // namespace linli
