#pragma once

#include "discovery/catalogue/contents.hpp"

namespace linli::catalogue {

// What a shopper asks of a shop, apart from its words.
struct Filter {
  std::optional<shops::Point> centre;
  std::optional<double> radius_metres;  // It applies only with a centre.
  std::optional<ShopTypeId> type;
  std::optional<shops::WeekTime> open_at;
  bool unknown_hours_are_open = false;
};

// A shop that has passed a filter.
struct Located {
  const ShopEntry* shop = nullptr;
  std::optional<double> metres;
};

class Sieve {
 public:
  Sieve(const Filter& filter, const Contents& contents);

  std::optional<Located> pass(const ShopEntry& shop) const;
  // The nearest of its branches that passes.
  std::optional<Located> pass(const DealEntry& deal) const;

 private:
  const Filter& filter_;
  const Contents& contents_;
  std::optional<shops::Box> box_;  // Much cheaper to test than the distance.
};

}  // namespace linli::catalogue
