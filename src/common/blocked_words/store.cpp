#include "common/blocked_words/store.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <map>

#include "core/text.hpp"

namespace linli::blocked_words::store {

Result<> screen(sql::Connection& db, const std::vector<std::string>& texts) {
  return screen(db, matcher(db), texts);
}

Result<> screen(sql::Connection& db, const Matcher& list, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    const auto phrase = list.find_in(text);
    const auto word =
        phrase ? db.query_one<std::string>("SELECT word FROM blocked_word WHERE phrase = ?", phrase)
               : std::nullopt;
    if (word) {
      return refuse("blocked_word", fmt::format("内容含有本站不允许的词“{}”，请修改", *word),
                    fmt::format("This site does not allow the word \"{}\"; please reword it", *word));
    }
  }
  return {};
}

Matcher matcher(sql::Connection& db) {
  return Matcher(db.query<std::string>("SELECT phrase FROM blocked_word"));
}

std::vector<std::string> all(sql::Connection& db) {
  return db.query<std::string>("SELECT word FROM blocked_word ORDER BY phrase");
}

Result<> replace_all(sql::Connection& db, const std::vector<std::string>& words) {
  constexpr std::size_t max_characters = 32;
  constexpr std::size_t max_phrase_bytes = 255;
  std::map<std::string, std::string_view> by_phrase;
  for (const std::string& typed : words) {
    const std::string_view word = trim(typed);
    if (word.empty()) continue;
    const std::string phrase = phrase_of(word);
    if (phrase.empty() || phrase.size() > max_phrase_bytes || count_characters(word) > max_characters) {
      const std::string_view shown = first_characters(word, max_characters);
      return refuse(
          "invalid_word", fmt::format("“{}”必须含有文字，且不超过 {} 个字符", shown, max_characters),
          fmt::format("\"{}\" must have a letter, and at most {} characters", shown, max_characters));
    }
    by_phrase.emplace(phrase, word);
  }
  if (by_phrase.size() > max_words) {
    return refuse("too_many_words", fmt::format("最多 {} 个屏蔽词", max_words),
                  fmt::format("The list can have at most {} words", max_words));
  }
  db.execute("DELETE FROM blocked_word");
  for (const auto& [phrase, word] : by_phrase)
    db.execute("REPLACE INTO blocked_word (phrase, word) VALUES (?, ?)", phrase, word);
  return {};
}

}  // namespace linli::blocked_words::store
