#pragma once

#include "discovery/catalogue/contents.hpp"
#include "discovery/catalogue/query.hpp"

namespace linli::catalogue {

// How well something matches, up to 100. Zero is not at all. docs/search.md lists the steps between.
using Points = int;

// An entry, whose texts are read only if its outline leaves a chance.
template <class Entry>
struct Outlined {
  const Outline& outline;
  const Entry& entry;
};
using Shop = Outlined<ShopEntry>;
using Deal = Outlined<DealEntry>;

// Judges shops and deals against one query.
class Matcher {
 public:
  Matcher(const Query& query, const Contents& contents, const std::vector<shops::ShopType>& types);

  // These give points only to what has all the words. Some of a deal's may name its seller, as in 云朵
  // 下午茶.
  Points of(Shop shop) const;
  Points of(Deal deal) const;

  // For when nothing has: these give points to what has half of the words, or of the letters.
  Points closeness_of(Shop shop) const;
  Points closeness_of(Deal deal) const;

 private:
  struct NamedType {
    ShopTypeId id;
    Letters name;
  };

  // The stem of the query or one of its words, with what it earns in each type and area.
  struct Sought {
    const Phrase& phrase;
    Probe probe;
    std::vector<std::pair<ShopTypeId, Points>> types = {};
    std::vector<Points> areas = {};

    Points in(Shop shop) const;
    Points in(Deal deal) const;
  };

  Sought seek(const Phrase& phrase, const std::vector<shops::ShopType>& types) const;
  Points apart_in(Shop shop) const;
  Points with_its_seller(Deal deal, Shop seller) const;
  // What a function gives to each word, averaged by their lengths. Zero if it gives that to any.
  template <class PointsOfWord>
  Points of_all_words(PointsOfWord points_of) const;
  template <class Entry>
  Points closeness(Outlined<Entry> one) const;

  const Query& query_;
  const Contents& contents_;
  const Sought stem_;
  std::vector<Sought> words_;  // Empty if the stem is one.
  std::optional<Probe> trade_;
  std::vector<NamedType> types_in_stem_;  // Those whose names could be a part of it.
};

}  // namespace linli::catalogue
