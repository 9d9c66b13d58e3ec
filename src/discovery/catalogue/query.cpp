#include "discovery/catalogue/query.hpp"

namespace linli::catalogue {
namespace {

bool ends_in_shop(const Letters& run) {
  return run.size() >= 3 && std::u16string_view(u"店馆铺厅房").contains(run.back());
}

// A single character would be found nearly anywhere. It is mostly the end of a name, as in 海底|捞 and
// 水晶|城, so it joins the word before it, or at the start the one after it.
std::vector<Letters> without_single_characters(const std::vector<Letters>& words) {
  std::vector<Letters> joined;
  for (const Letters& word : words) {
    if (!joined.empty() && (word.size() == 1 || joined.back().size() == 1)) {
      joined.back() += word;
    } else {
      joined.push_back(word);
    }
  }
  return joined;
}

}  // namespace

Query::Query(std::string_view typed) : whole(Phrase::of(typed)) {
  Letters stems;
  for (Letters& run : runs_in(typed)) {
    if (ends_in_shop(run)) run.pop_back();
    stems += run;
    for (Letters& word : without_single_characters(words_in(run))) {
      if (words.size() < max_words) words.emplace_back(std::move(word));
    }
  }
  stem = Phrase(std::move(stems));
}

}  // namespace linli::catalogue
