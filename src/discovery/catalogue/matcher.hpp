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

  // These give points only to what has all the words. Some of a deal's may name its seller, as in 云朵
  // 下午茶.
  Points of(const ShopEntry& shop) const;
  Points of(const DealEntry& deal, const ShopEntry& seller) const;

  // For when nothing has: these give points to what has half of the words, or of the letters.
  Points closeness_of(const ShopEntry& shop) const;
  Points closeness_of(const DealEntry& deal) const;

 private:
  // The stem of the query or one of its words, with what it earns in each type and area.
  struct Sought {
    const Phrase& phrase;
    std::vector<std::pair<ShopTypeId, Points>> types;
    std::vector<Points> areas;

    Points in(const ShopEntry& shop) const;
    Points in(const DealEntry& deal) const;
  };

  Sought seek(const Phrase& phrase) const;
  const Phrase& name_of(ShopTypeId type) const;
  Points apart_in(const ShopEntry& shop) const;
  // What a function gives to each word, averaged by their lengths. Zero if it gives that to any.
  template <class PointsOfWord>
  Points of_all_words(PointsOfWord points_of) const;
  template <class Entry>
  Points closeness(const Entry& entry, const Phrase& name, std::size_t own_size) const;

  const Query& query_;
  const Contents& contents_;
  const std::vector<std::pair<ShopTypeId, Phrase>> types_;
  const Sought stem_;
  std::vector<Sought> words_;  // Empty if the stem is one.
};

}  // namespace linli::catalogue
