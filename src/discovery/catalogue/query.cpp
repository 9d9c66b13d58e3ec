#include "discovery/catalogue/query.hpp"

#include <algorithm>
#include <array>

namespace linli::catalogue {
namespace {

using View = std::u16string_view;

// Of two that begin alike, the longer is first.
constexpr auto asking_words =
    std::to_array<View>({u"附近",   u"周边",   u"离我最近", u"离我近", u"最近的", u"有什么", u"有没有",
                         u"哪里有", u"哪儿有", u"哪家",     u"在哪里", u"在哪",   u"给我",   u"帮我找",
                         u"推荐",   u"一家",   u"我想吃",   u"我想找", u"我要吃", u"想吃",   u"好吃的",
                         u"好喝的", u"好玩的", u"便宜的",   u"团购",   u"优惠券", u"优惠",   u"的"});
constexpr View shop_characters = u"店馆铺厅房";
constexpr auto shop_syllables = std::to_array<View>({u"dian", u"guan", u"ting", u"fang"});

// A run is cut where such a word was. If nothing else is left, they are what is sought.
std::vector<Letters> without_asking(const std::vector<Letters>& runs) {
  std::vector<Letters> kept;
  for (View rest : runs) {
    kept.emplace_back();
    while (!rest.empty()) {
      const auto* asking =
          std::ranges::find_if(asking_words, [&](View word) { return rest.starts_with(word); });
      if (asking == asking_words.end()) {
        kept.back() += rest.front();
        rest.remove_prefix(1);
      } else {
        kept.emplace_back();
        rest.remove_prefix(asking->size());
      }
    }
  }
  std::erase(kept, u"");
  return kept.empty() ? runs : kept;
}

// M.O.M is one word, and not three that nearly everything has.
std::vector<Letters> with_initials_joined(const std::vector<Letters>& runs) {
  std::vector<Letters> joined;
  bool follows_an_initial = false;
  for (const Letters& run : runs) {
    const bool is_initial = run.size() == 1 && is_ascii(run.front());
    if (!is_initial || !follows_an_initial) joined.emplace_back();
    joined.back() += run;
    follows_an_initial = is_initial;
  }
  return joined;
}

View without_ending(View run) {
  constexpr std::size_t syllable = 4;
  if (run.size() >= 3 && shop_characters.contains(run.back())) return run.substr(0, run.size() - 1);
  const auto ends_it = [&](View ending) { return run.ends_with(ending); };
  return run.size() > 2 * syllable && std::ranges::any_of(shop_syllables, ends_it)
             ? run.substr(0, run.size() - syllable)
             : run;
}

// A single character would be found nearly anywhere. Several in a row are a name that the dictionary lacks.
// One alone is mostly the end of a name, as in 海底|捞 and 水晶|城, or at the start its beginning.
std::vector<Letters> without_single_characters(const std::vector<Letters>& words) {
  const auto is_single = [&](std::size_t at) { return at < words.size() && words[at].size() == 1; };
  std::vector<Letters> joined;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool begins_a_name = at > 0 && !is_single(at - 1) && is_single(at + 1);
    if (at > 0 && ((is_single(at) && !begins_a_name) || joined.back().size() == 1)) {
      joined.back() += words[at];
    } else {
      joined.push_back(words[at]);
    }
  }
  return joined;
}

}  // namespace

Query::Query(std::string_view typed) : whole(letters_in(typed)) {
  Letters stems;
  for (const Letters& run : without_asking(with_initials_joined(runs_in(typed)))) {
    const Letters shortened(without_ending(run));
    stems += shortened;
    for (Letters& word : without_single_characters(words_in(shortened))) {
      if (words.size() < max_words) words.emplace_back(std::move(word));
    }
  }
  if (stems.size() == 2 && shop_characters.contains(stems.back())) trade.emplace(stems.substr(0, 1));
  stem = Phrase(std::move(stems));
}

}  // namespace linli::catalogue
