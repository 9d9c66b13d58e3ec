#include "discovery/catalogue/matcher.hpp"

#include "core/lists.hpp"

namespace linli::catalogue {
namespace {

// What each Way earns, by where it is found. A guess counts for more at the start of a name, where people
// begin to type. The very characters count the same anywhere, so that distance decides among hot-pot shops.
using PointsByWay = std::array<Points, 4>;
constexpr PointsByWay as_whole_name{100, 78, 76, 74};
constexpr PointsByWay at_start_of_name{80, 70, 66, 60};
constexpr PointsByWay within_name{80, 62, 58, 36};
constexpr PointsByWay in_branch{50, 38, 34, 0};
constexpr PointsByWay in_area{45, 35, 0, 0};
constexpr Points in_address = 40;
constexpr Points with_characters_left_out = 64;

Points earned(const PointsByWay& points, const std::optional<Occurrence>& found) {
  return found ? points.at(std::to_underlying(found->way)) : 0;
}

Points in_name(const std::optional<Occurrence>& found, std::size_t own_size) {
  if (!found) return 0;
  if (found->begin >= own_size) return earned(in_branch, found);
  return earned(found->begin == 0 ? at_start_of_name : within_name, found);
}

// With or without its branch.
Points as_whole(const Phrase& name, std::size_t own_size, const Phrase& typed) {
  const auto found = find_in(name, typed);
  const bool is_whole = found && found->begin == 0 && (found->end == own_size || found->end == name.size());
  return is_whole && (found->way == Way::literal || typed.size() > 1) ? earned(as_whole_name, found) : 0;
}

// As 红灯笼火锅 is 红灯笼老火锅. Latin letters are so few that they would match by chance.
Points as_shortened(const Phrase& name, const Phrase& typed) {
  const bool is_shortened = typed.size() >= 3 && !typed.has_latin && (typed.marks & ~name.marks) == 0 &&
                            letters_in_common(name, typed, typed.size()) > 0;
  return is_shortened ? with_characters_left_out : 0;
}

}  // namespace

Matcher::Matcher(const Query& query, const Contents& contents, const std::vector<shops::ShopType>& types)
    : query_(query), contents_(contents) {
  const auto seek = [&](const Phrase& phrase) {
    Sought sought{.phrase = phrase, .areas = std::vector<Points>(contents.areas.size())};
    // One character says too little to name a type or a place.
    if (phrase.size() == 1) return sought;
    for (const shops::ShopType& type : types) {
      const Phrase name = Phrase::of(type.name);
      if (const Points points = in_name(find_in(name, phrase), name.size()))
        sought.types.emplace_back(type.id, points);
    }
    sought.areas =
        list_of(contents.areas, [&](const Phrase& area) { return earned(in_area, find_in(area, phrase)); });
    return sought;
  };
  sought_.push_back(seek(query.stem));
  if (query.words.size() == 1) return;
  for (const Phrase& word : query.words) sought_.push_back(seek(word));
}

Points Matcher::Sought::points_of(ShopTypeId type) const {
  const auto found = std::ranges::find(types, type, &std::pair<ShopTypeId, Points>::first);
  return found == types.end() ? 0 : found->second;
}

Points Matcher::Sought::in(const ShopEntry& shop) const {
  const Points points = std::max(
      {in_name(find_in(shop.name, phrase), shop.own_name_size), points_of(shop.type), areas[shop.area]});
  return points < in_address && phrase.size() > 1 && contains(shop.address, phrase) ? in_address : points;
}

Points Matcher::Sought::in(const DealEntry& deal) const {
  return std::max(earned(within_name, find_in(deal.title, phrase)),
                  earned(within_name, find_in(deal.items, phrase)) * 9 / 10);
}

template <class PointsOfWord>
Points Matcher::of_all_words(PointsOfWord points_of) const {
  std::size_t sum = 0;
  std::size_t letters = 0;
  for (const Sought& word : words()) {
    const Points points = points_of(word);
    if (points == 0) return 0;
    sum += points * word.phrase.size();
    letters += word.phrase.size();
  }
  // Words that lie apart count for less than the same side by side.
  return letters == 0 ? 0 : static_cast<Points>(sum * 9 / (letters * 10));
}

Points Matcher::of(const ShopEntry& shop) const {
  const Points together = sought_.front().in(shop);
  if (together >= at_start_of_name.back()) {
    if (const Points whole = as_whole(shop.name, shop.own_name_size, query_.whole))
      return std::max(whole, together);
  }
  if (together == within_name.front()) return together;
  return std::max({together, as_shortened(shop.name, query_.stem),
                   of_all_words([&](const Sought& word) { return word.in(shop); })});
}

Points Matcher::of(const DealEntry& deal) const {
  if (const Points together = sought_.front().in(deal))
    return std::max(together, as_whole(deal.title, deal.title.size(), query_.whole));
  if (const Points shortened = as_shortened(deal.title, query_.stem)) return shortened;

  // Some of the words may name its shop, as in 云朵 下午茶, but not all.
  if (std::ranges::none_of(words(), [&](const Sought& word) { return word.in(deal) > 0; })) return 0;
  const ShopEntry* seller = contents_.shops.find(deal.branches.front());
  return of_all_words([&](const Sought& word) {
    const Points own = word.in(deal);
    return own > 0 || seller == nullptr ? own : word.in(*seller);
  });
}

template <class Entry>
Points Matcher::closeness(const Entry& entry, const Phrase& name, std::size_t own_size) const {
  const Phrase& typed = query_.stem;
  // Any Latin name has some of a query's letters.
  const std::size_t least = typed.has_latin ? std::max<std::size_t>(4, typed.size() - (typed.size() / 4))
                                            : std::max<std::size_t>(2, (typed.size() + 1) / 2);
  std::size_t in_words = 0;
  std::size_t words_lacked = 0;
  for (const Sought& word : words()) {
    if (word.in(entry) > 0) {
      in_words += word.phrase.size();
    } else if (2 * ++words_lacked > words().size()) {
      in_words = 0;
      break;
    }
  }
  const std::size_t in_order = letters_in_common(name, typed, least);
  const std::size_t shared = std::max(in_order, in_words < 2 ? 0 : in_words);
  if (shared == 0) return 0;
  // Among those that share as much, a name comes first that has little else.
  const std::size_t surplus =
      in_order == 0 ? 9 : std::min<std::size_t>(9, own_size - std::min(own_size, in_order));
  return static_cast<Points>(10 + (90 * shared / typed.size()) - surplus);
}

Points Matcher::closeness_of(const ShopEntry& shop) const {
  return closeness(shop, shop.name, shop.own_name_size);
}

Points Matcher::closeness_of(const DealEntry& deal) const {
  return closeness(deal, deal.title, deal.title.size());
}

}  // namespace linli::catalogue
