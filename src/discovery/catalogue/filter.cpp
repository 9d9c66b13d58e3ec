#include "discovery/catalogue/filter.hpp"

#include <cmath>

namespace linli::catalogue {
namespace {

bool is_within(const shops::Box& box, shops::Point point) {
  return point.latitude >= box.south_west.latitude && point.latitude <= box.north_east.latitude &&
         point.longitude >= box.south_west.longitude && point.longitude <= box.north_east.longitude;
}

}  // namespace

Sieve::Sieve(const Filter& filter, const Contents& contents) : filter_(filter), contents_(contents) {
  if (filter.centre && filter.radius_metres) box_ = shops::box_around(*filter.centre, *filter.radius_metres);
}

std::optional<Located> Sieve::pass(const ShopEntry& shop) const {
  if (!shop.is_there || filter_.type.value_or(shop.type) != shop.type ||
      (box_ && !is_within(*box_, shop.place)))
    return std::nullopt;
  if (filter_.open_at) {
    const auto& week = contents_.hours[shop.hours];
    if (!(week ? is_open(*week, *filter_.open_at) : filter_.unknown_hours_are_open)) return std::nullopt;
  }
  if (!filter_.centre) return Located{.shop = &shop};
  const double metres = std::round(shops::metres_between(*filter_.centre, shop.place));
  if (metres > filter_.radius_metres.value_or(metres)) return std::nullopt;
  return Located{.shop = &shop, .metres = metres};
}

std::optional<Located> Sieve::pass(const DealEntry& deal) const {
  std::optional<Located> nearest;
  for (const Slot branch : deal.branches) {
    const auto located = pass(contents_.shops.all()[branch]);
    if (located && (!nearest || located->metres < nearest->metres)) nearest = located;
  }
  return nearest;
}

}  // namespace linli::catalogue
