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
constexpr PointsByWay in_deal{80, 62, 0, 0};
constexpr PointsByWay in_branch{50, 38, 0, 0};
constexpr PointsByWay in_area{45, 35, 0, 0};
constexpr Points with_characters_left_out = 64;
constexpr Points as_one_character = 56;
constexpr Points in_address = 40;

Points earned(const PointsByWay& points, const std::optional<Occurrence>& found) {
  return found ? points.at(std::to_underlying(found->way)) : 0;
}

// Words that lie apart count for less than the same side by side.
Points apart(std::size_t points_by_letter, std::size_t letters) {
  return letters == 0 ? 0 : static_cast<Points>(points_by_letter * 9 / (letters * 10));
}

Points in_name(const Phrase& name, std::size_t own_size, const Phrase& typed) {
  const auto found = find_in(name, typed);
  if (!found) return 0;
  if (found->begin >= own_size) return earned(in_branch, found);
  if (found->begin == 0) return earned(at_start_of_name, found);
  return std::min(earned(within_name, found), typed.size() == 1 ? as_one_character : within_name.front());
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

struct Field {
  const Phrase& text;
  Points points = 0;
  bool is_own = true;  // Not only its seller's.
};

// For names that no dictionary can tell apart, as in 大关肯德基: it cuts off the longest part that a field
// has, up to three times. At least one part must be in a field of its own.
Points in_parts(const Phrase& typed, std::initializer_list<Field> fields) {
  constexpr std::size_t shortest_part = 2;
  std::uint64_t marks = 0;
  for (const Field& field : fields) marks |= field.text.marks;
  if (typed.size() < 2 * shortest_part || (typed.marks & ~marks) != 0) return 0;

  std::u16string_view rest = typed.letters;
  std::size_t sum = 0;
  bool has_own_part = false;
  for (int parts_left = 3; parts_left > 0 && !rest.empty(); --parts_left) {
    const Field* best = nullptr;
    std::size_t size = shortest_part - 1;
    for (const Field& field : fields) {
      for (; size < rest.size() && field.text.letters.contains(rest.substr(0, size + 1)); ++size)
        best = &field;
    }
    if (best == nullptr) return 0;
    sum += size * best->points;
    has_own_part = has_own_part || best->is_own;
    rest.remove_prefix(size);
  }
  return rest.empty() && has_own_part ? apart(sum, typed.size()) : 0;
}

}  // namespace

Matcher::Matcher(const Query& query, const Contents& contents, const std::vector<shops::ShopType>& types)
    : query_(query),
      contents_(contents),
      types_(list_of(types,
                     [](const shops::ShopType& type) { return std::pair(type.id, Phrase::of(type.name)); })),
      stem_(seek(query.stem)) {
  if (query.words.size() == 1) return;
  for (const Phrase& word : query.words) words_.push_back(seek(word));
}

Matcher::Sought Matcher::seek(const Phrase& phrase) const {
  Sought sought{.phrase = phrase, .areas = std::vector<Points>(contents_.areas.size())};
  // One character says too little to name a type or a place.
  if (phrase.size() == 1) return sought;
  for (const auto& [id, name] : types_) {
    if (const Points points = in_name(name, name.size(), phrase)) sought.types.emplace_back(id, points);
  }
  sought.areas =
      list_of(contents_.areas, [&](const Phrase& area) { return earned(in_area, find_in(area, phrase)); });
  return sought;
}

const Phrase& Matcher::name_of(ShopTypeId type) const {
  static const Phrase none;
  const auto found = std::ranges::find(types_, type, &std::pair<ShopTypeId, Phrase>::first);
  return found == types_.end() ? none : found->second;
}

Points Matcher::Sought::in(const ShopEntry& shop) const {
  Points points = std::max(in_name(shop.name, shop.own_name_size, phrase), areas[shop.area]);
  for (const auto& [type, in_type] : types) {
    if (type == shop.type) points = std::max(points, in_type);
  }
  return points < in_address && phrase.size() > 1 && contains(shop.address, phrase) ? in_address : points;
}

Points Matcher::Sought::in(const DealEntry& deal) const {
  return std::max(earned(in_deal, find_in(deal.title, phrase)),
                  earned(in_deal, find_in(deal.items, phrase)) * 9 / 10);
}

template <class PointsOfWord>
Points Matcher::of_all_words(PointsOfWord points_of) const {
  std::size_t sum = 0;
  std::size_t letters = 0;
  for (const Sought& word : words_) {
    const Points points = points_of(word);
    if (points == 0) return 0;
    sum += points * word.phrase.size();
    letters += word.phrase.size();
  }
  return apart(sum, letters);
}

Points Matcher::apart_in(const ShopEntry& shop) const {
  if (query_.trade)
    return in_name(shop.name, shop.own_name_size, *query_.trade) > in_branch.front() ? as_one_character : 0;
  const Points shortened = as_shortened(shop.name, query_.stem);
  const Points by_words = of_all_words([&](const Sought& word) { return word.in(shop); });
  if (shortened > 0 || by_words > 0) return std::max(shortened, by_words);
  return in_parts(query_.stem, {{shop.name, within_name.front()},
                                {name_of(shop.type), within_name.front()},
                                {contents_.areas[shop.area], in_area.front()},
                                {shop.address, in_address}});
}

Points Matcher::of(const ShopEntry& shop) const {
  Points points = stem_.in(shop);
  if (points < within_name.front()) points = std::max(points, apart_in(shop));
  return points == 0 ? 0 : std::max(points, as_whole(shop.name, shop.own_name_size, query_.whole));
}

Points Matcher::of(const DealEntry& deal, const ShopEntry& seller) const {
  if (const Points together = stem_.in(deal))
    return std::max(together, as_whole(deal.title, deal.title.size(), query_.whole));
  if (const Points shortened = as_shortened(deal.title, query_.stem)) return shortened;

  bool has_own_word = false;
  const Points by_words = of_all_words([&](const Sought& word) {
    const Points own = word.in(deal);
    has_own_word = has_own_word || own > 0;
    return own > 0 ? own : word.in(seller);
  });
  if (by_words > 0) return has_own_word ? by_words : 0;
  return in_parts(query_.stem, {{deal.title, in_deal.front()},
                                {deal.items, in_deal.front()},
                                {seller.name, within_name.front(), false},
                                {contents_.areas[seller.area], in_area.front(), false}});
}

template <class Entry>
Points Matcher::closeness(const Entry& entry, const Phrase& name, std::size_t own_size) const {
  const Phrase& typed = query_.stem;
  // Any Latin name has some of a query's letters.
  const std::size_t least = typed.has_latin ? std::max<std::size_t>(4, typed.size() - (typed.size() / 4))
                                            : std::max<std::size_t>(2, (typed.size() + 1) / 2);
  std::size_t in_words = 0;
  std::size_t words_lacked = 0;
  for (const Sought& word : words_) {
    if (word.in(entry) > 0) {
      in_words += word.phrase.size();
    } else if (2 * ++words_lacked > words_.size()) {
      in_words = 0;
      break;
    }
  }
  const std::size_t in_order = letters_in_common(name, typed, least);
  const std::size_t shared = std::max(in_order, in_words < 2 ? 0 : in_words);
  if (shared == 0) return 0;
  // It is then most likely this very name, with a slip in it.
  const bool is_nearly_it = in_order >= 3 && own_size <= typed.size() + 1;
  return static_cast<Points>((90 * shared / typed.size()) + (is_nearly_it ? 10 : 0));
}

Points Matcher::closeness_of(const ShopEntry& shop) const {
  return closeness(shop, shop.name, shop.own_name_size);
}

Points Matcher::closeness_of(const DealEntry& deal) const {
  return closeness(deal, deal.title, deal.title.size());
}

}  // namespace linli::catalogue
