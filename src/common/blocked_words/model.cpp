#include "common/blocked_words/model.hpp"

#include <glib.h>

#include "core/fold.hpp"
#include "core/text.hpp"

namespace linli::blocked_words {

std::string phrase_of(std::string_view text) {
  const std::string folded = fold(text);
  std::string phrase;
  const auto end_word = [&] {
    if (!phrase.empty() && phrase.back() != ' ') phrase += ' ';
  };
  for (std::string_view rest = folded; !rest.empty();) {
    const std::string_view character = first_characters(rest, 1);
    rest.remove_prefix(character.size());
    const gunichar code = g_utf8_get_char(character.begin());
    if (g_unichar_iszerowidth(code) != 0) continue;
    if (g_ascii_isalnum(character.front())) {
      phrase += character;
      continue;
    }
    end_word();
    if (g_unichar_isalnum(code) != 0 || std::string_view(",;!?。").contains(character))
      phrase.append(character).append(" ");
  }
  end_word();
  return phrase;
}

std::optional<std::string> Matcher::find_in(std::string_view text) const {
  if (phrases_.empty()) return std::nullopt;
  const std::string whole = phrase_of(text);
  for (std::string_view rest = whole; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
    // The stretch grows only while some phrase begins with it.
    for (auto end = rest.find(' '); end != std::string_view::npos; end = rest.find(' ', end + 1)) {
      const std::string_view stretch = rest.substr(0, end + 1);
      const auto next = phrases_.lower_bound(stretch);
      if (next == phrases_.end() || !next->starts_with(stretch)) break;
      if (*next == stretch) return *next;
    }
  }
  return std::nullopt;
}

}  // namespace linli::blocked_words
