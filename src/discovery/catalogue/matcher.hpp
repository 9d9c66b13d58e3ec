#pragma once

#include "discovery/catalogue/contents.hpp"
#include "discovery/catalogue/query.hpp"

namespace linli::catalogue {

// How well something matches, up to 100. Zero is not at all. docs/search.md lists the steps between.
using Points = int;

// Judges shops and deals against one query.
class Matcher {
 public:
  Matcher(const Query& query, const Contents& contents, const std::vector<shops::ShopType>& types);

  // These give points only to what has all the words.
  Points of(const ShopEntry& shop) const;
  Points of(const DealEntry& deal) const;
  Points of_type(ShopTypeId type) const { return sought_.front().points_of(type); }

  // For when nothing has: these give points to what has at least half of the letters.
  Points closeness_of(const ShopEntry& shop) const;
  Points closeness_of(const DealEntry& deal) const;

 private:
  // The stem of the query or one of its words, with what it earns in each type and area.
  struct Sought {
    const Phrase& phrase;
    std::vector<std::pair<ShopTypeId, Points>> types;
    std::vector<Points> areas;

    Points points_of(ShopTypeId type) const;
    Points in(const ShopEntry& shop) const;
    Points in(const DealEntry& deal) const;
  };

  std::span<const Sought> words() const { return std::span(sought_).subspan(1); }
  // What a function gives to each word, averaged by their lengths. Zero if it gives that to any.
  template <class PointsOfWord>
  Points of_all_words(PointsOfWord points_of) const;
  template <class Entry>
  Points closeness(const Entry& entry, const Phrase& name, std::size_t own_size) const;

  const Query& query_;
  const Contents& contents_;
  std::vector<Sought> sought_;  // The stem, and then the words if there are several.
};

}  // namespace linli::catalogue
