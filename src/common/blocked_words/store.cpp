#include "common/blocked_words/store.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <map>

#include "core/text.hpp"
#include "platform/sql/facts.hpp"

namespace linli::blocked_words::store {

namespace {

// Each word as it was typed, under its phrase.
using List = std::map<std::string, std::string>;

struct Listed {
  std::string phrase;
  std::string word;
};
BOOST_DESCRIBE_STRUCT(Listed, (), (phrase, word))

// Edits take turns on one fact's row, since the list may have no row of its own to lock.
List lock_list(sql::Connection& db) {
  sql::facts::set(db, "blocked_words", "");
  List list;
  for (Listed& row : db.query<Listed>("SELECT phrase, word FROM blocked_word"))
    list.emplace(std::move(row.phrase), std::move(row.word));
  return list;
}

Result<> add_to(List& list, const std::vector<std::string>& words) {
  constexpr std::size_t max_characters = 32;
  constexpr std::size_t max_phrase_bytes = 255;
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
    list.emplace(phrase, word);
  }
  if (list.size() <= max_words) return {};
  return refuse("too_many_words", fmt::format("最多 {} 个屏蔽词", max_words),
                fmt::format("The list can have at most {} words", max_words));
}

List only_in(const List& one, const List& other) {
  List only;
  std::ranges::set_difference(one, other, std::inserter(only, only.end()));
  return only;
}

Changes save(sql::Connection& db, const List& before, const List& after) {
  Changes changes;
  for (const auto& [phrase, word] : only_in(before, after)) {
    db.execute("DELETE FROM blocked_word WHERE phrase = ?", phrase);
    changes.push_back({.member = "word", .from = word});
  }
  for (const auto& [phrase, word] : only_in(after, before)) {
    db.execute("REPLACE INTO blocked_word (phrase, word) VALUES (?, ?)", phrase, word);
    changes.push_back({.member = "word", .to = word});
  }
  return changes;
}

}  // namespace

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

Result<> screen_changed(sql::Connection& db, const std::vector<std::string>& before,
                        const std::vector<std::string>& after) {
  std::vector<std::string> changed;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (after[i] != before.at(i)) changed.push_back(after[i]);
  }
  return screen(db, changed);
}

Matcher matcher(sql::Connection& db) {
  return Matcher(db.query<std::string>("SELECT phrase FROM blocked_word"));
}

std::vector<std::string> all(sql::Connection& db) {
  return db.query<std::string>("SELECT word FROM blocked_word ORDER BY phrase");
}

Result<Changes> replace_all(sql::Connection& db, const std::vector<std::string>& words) {
  const List before = lock_list(db);
  List after;
  LINLI_TRY(add_to(after, words));
  return save(db, before, after);
}

Result<Changes> amend(sql::Connection& db, const std::vector<std::string>& added,
                      const std::vector<std::string>& removed) {
  const List before = lock_list(db);
  List after = before;
  for (const std::string& word : removed) after.erase(phrase_of(word));
  LINLI_TRY(add_to(after, added));
  return save(db, before, after);
}

}  // namespace linli::blocked_words::store
