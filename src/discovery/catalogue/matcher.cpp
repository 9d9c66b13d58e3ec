#include "discovery/catalogue/matcher.hpp"

#include "core/lists.hpp"

namespace linli::catalogue {
namespace {

using Text = std::u16string_view;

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

constexpr std::size_t shortest_part = 2;

Points earned(const PointsByWay& points, const std::optional<Occurrence>& found) {
  return found ? points.at(std::to_underlying(found->way)) : 0;
}

// Words that lie apart count for less than the same side by side.
Points apart(std::size_t points_by_letter, std::size_t letters) {
  return letters == 0 ? 0 : static_cast<Points>(points_by_letter * 9 / (letters * 10));
}

Points in_name(Text name, std::size_t own_size, const Phrase& typed) {
  const auto found = typed.find_in(name);
  if (!found) return 0;
  if (found->begin >= own_size) return earned(in_branch, found);
  if (found->begin == 0) return earned(at_start_of_name, found);
  return std::min(earned(within_name, found), typed.size() == 1 ? as_one_character : within_name.front());
}

// With or without its branch.
Points as_whole(Text name, std::size_t own_size, const Phrase& typed) {
  if (!typed.may_be_pinyin() && typed.size() != own_size && typed.size() != name.size()) return 0;
  const auto found = typed.find_in(name);
  const bool is_whole = found && found->begin == 0 && (found->end == own_size || found->end == name.size());
  return is_whole && (found->way == Way::literal || typed.size() > 1) ? earned(as_whole_name, found) : 0;
}

// As 红灯笼火锅 is 红灯笼老火锅. Latin letters are so few that they would match by chance.
Points as_shortened(Text name, const Phrase& typed) {
  const bool is_shortened =
      typed.size() >= 3 && !typed.may_be_pinyin() && typed.letters_in_common(name) == typed.size();
  return is_shortened ? with_characters_left_out : 0;
}

struct Field {
  Text text;
  Points points = 0;
  bool is_own = true;  // Not only its seller's.
};

// For names that no dictionary can tell apart, as in 大关肯德基: it cuts off the longest part that a field
// has, up to three times. At least one part must be in a field of its own.
Points in_parts(const Phrase& typed, std::initializer_list<Field> fields) {
  if (typed.size() < 2 * shortest_part) return 0;
  Text rest = typed.letters();
  std::size_t sum = 0;
  bool has_own_part = false;
  for (int parts_left = 3; parts_left > 0 && !rest.empty(); --parts_left) {
    const Field* best = nullptr;
    std::size_t size = shortest_part - 1;
    for (const Field& field : fields) {
      for (; size < rest.size() && field.text.contains(rest.substr(0, size + 1)); ++size) best = &field;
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
    : query_(query), contents_(contents), stem_(seek(query.stem, types)) {
  if (query.trade) trade_.emplace(query.trade->letters());
  for (const shops::ShopType& type : types) {
    Letters name = letters_in(type.name);
    if (query.stem.letters_in_common(name) >= shortest_part)
      types_in_stem_.push_back({type.id, std::move(name)});
  }
  if (query.words.size() == 1) return;
  for (const Phrase& word : query.words) words_.push_back(seek(word, types));
}

Matcher::Sought Matcher::seek(const Phrase& phrase, const std::vector<shops::ShopType>& types) const {
  Sought sought{.phrase = phrase,
                .probe = Probe(phrase.letters()),
                .areas = std::vector<Points>(contents_.areas.size())};
  // One character says too little to name a type or a place.
  if (phrase.size() == 1) return sought;
  for (const shops::ShopType& type : types) {
    const Letters name = letters_in(type.name);
    if (const Points points = in_name(name, name.size(), phrase)) sought.types.emplace_back(type.id, points);
  }
  sought.areas =
      list_of(contents_.areas, [&](const Letters& area) { return earned(in_area, phrase.find_in(area)); });
  return sought;
}

inline Points Matcher::Sought::in(Shop shop) const {
  Points points = 0;
  for (const auto& [type, in_type] : types) points = type == shop.outline.type ? in_type : points;
  if (!probe.may_be_in(shop.outline)) return points;
  const ShopEntry& entry = shop.entry;
  points = std::max({points, in_name(entry.name, entry.own_name_size, phrase), areas[entry.area]});
  return points < in_address && phrase.size() > 1 && entry.address.contains(phrase.letters()) ? in_address
                                                                                              : points;
}

inline Points Matcher::Sought::in(Deal deal) const {
  if (!probe.may_be_spelled_in(deal.outline)) return 0;
  const Points in_title = earned(in_deal, phrase.find_in(deal.entry.name));
  return in_title == in_deal.front()
             ? in_title
             : std::max(in_title, earned(in_deal, phrase.find_in(deal.entry.items)) * 9 / 10);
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

Points Matcher::apart_in(Shop shop) const {
  const auto& [outline, entry] = shop;
  if (trade_) {
    const bool has_it = trade_->may_be_in(outline) &&
                        in_name(entry.name, entry.own_name_size, *query_.trade) > in_branch.front();
    return has_it ? as_one_character : 0;
  }
  const auto may_have = [&](const Sought& word) {
    return !word.types.empty() || word.probe.may_be_in(outline);
  };
  const Points by_words = std::ranges::all_of(words_, may_have)
                              ? of_all_words([&](const Sought& word) { return word.in(shop); })
                              : 0;

  const auto type = std::ranges::find(types_in_stem_, outline.type, &NamedType::id);
  const Text type_name = type == types_in_stem_.end() ? Text() : type->name;
  const std::size_t size = query_.stem.size();
  if (!stem_.probe.may_have_letters_in(outline, size - std::min(size, type_name.size()))) return by_words;
  if (const Points shortened = as_shortened(entry.name, query_.stem); shortened > 0 || by_words > 0)
    return std::max(shortened, by_words);
  return in_parts(query_.stem, {{entry.name, within_name.front()},
                                {type_name, within_name.front()},
                                {contents_.areas[entry.area], in_area.front()},
                                {entry.address, in_address}});
}

Points Matcher::of(Shop shop) const {
  Points points = stem_.in(shop);
  if (points < within_name.front()) points = std::max(points, apart_in(shop));
  return points == 0 ? 0
                     : std::max(points, as_whole(shop.entry.name, shop.entry.own_name_size, query_.whole));
}

Points Matcher::of(Deal deal) const {
  const auto& [outline, entry] = deal;
  if (const Points together = stem_.in(deal))
    return std::max(together, as_whole(entry.name, entry.name.size(), query_.whole));
  const auto may_have = [&](const Sought& word) { return word.probe.may_be_spelled_in(outline); };
  const bool may_have_a_part =
      query_.stem.size() > shortest_part && stem_.probe.may_have_letters_in(outline, shortest_part);
  if (!may_have_a_part && std::ranges::none_of(words_, may_have)) return 0;

  Points points = as_shortened(entry.name, query_.stem);
  for (const Slot branch : entry.branches)
    points = std::max(
        points, with_its_seller(deal, {contents_.shops.outlines()[branch], contents_.shops.all()[branch]}));
  return points;
}

Points Matcher::with_its_seller(Deal deal, Shop seller) const {
  if (std::ranges::any_of(words_, [&](const Sought& word) { return word.in(deal) > 0; })) {
    const auto in_either = [&](const Sought& word) { return std::max(word.in(deal), word.in(seller)); };
    if (const Points by_words = of_all_words(in_either)) return by_words;
  }
  return in_parts(query_.stem, {{deal.entry.name, in_deal.front()},
                                {deal.entry.items, in_deal.front()},
                                {seller.entry.name, within_name.front(), false},
                                {contents_.areas[seller.entry.area], in_area.front(), false}});
}

template <class Entry>
Points Matcher::closeness(Outlined<Entry> one) const {
  const Phrase& typed = query_.stem;
  std::size_t in_words = 0;
  std::size_t words_lacked = 0;
  for (const Sought& word : words_) {
    if (word.in(one) > 0) {
      in_words += word.phrase.size();
    } else if (2 * ++words_lacked > words_.size()) {
      in_words = 0;
      break;
    }
  }
  // Any Latin name has some of a query's letters.
  const std::size_t least = typed.may_be_pinyin()
                                ? std::max<std::size_t>(4, typed.size() - (typed.size() / 4))
                                : std::max<std::size_t>(2, (typed.size() + 1) / 2);
  const std::size_t in_order =
      stem_.probe.may_have_letters_in(one.outline, least) ? typed.letters_in_common(one.entry.name) : 0;
  const std::size_t shared = std::max(in_order < least ? 0 : in_order, in_words < 2 ? 0 : in_words);
  if (shared == 0) return 0;
  // It is then most likely this very name, with a slip in it.
  const bool is_nearly_it = in_order >= 3 && one.entry.own_name_size <= typed.size() + 1;
  return static_cast<Points>((90 * shared / typed.size()) + (is_nearly_it ? 10 : 0));
}

Points Matcher::closeness_of(Shop shop) const {
  return closeness(shop);
}

Points Matcher::closeness_of(Deal deal) const {
  return closeness(deal);
}

}  // namespace linli::catalogue
