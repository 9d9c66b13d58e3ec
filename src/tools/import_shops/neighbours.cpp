#include "tools/import_shops/neighbours.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "shops/shops/store.hpp"

namespace linli::import_shops {
namespace {

// More than any mall has. Without a bound, a file whose shops share one position would take the square of its
// length.
constexpr int most_compared = 1000;
constexpr double strip_degrees = 0.002;  // Some 220 metres.

std::pair<std::int64_t, double> order_of(shops::Point place) {
  return {static_cast<std::int64_t>(std::floor(place.latitude / strip_degrees)), place.longitude};
}

Problem like_a_row(std::int64_t row, std::int64_t other) {
  return {.row = row,
          .column = "",
          .zh = fmt::format("与第 {} 行名称相近、位置相邻，可能是重复的店铺", other),
          .en = fmt::format("it may be a duplicate of row {}, which has a like name close by", other),
          .is_warning = true};
}

Problem like_a_shop(std::int64_t row, const shops::Shop& other) {
  return {.row = row,
          .column = "",
          .zh = fmt::format("与已有的「{}」（编号 {}）名称相近、位置相邻，可能是重复的店铺", other.name,
                            other.id.value),
          .en = fmt::format("it may be a duplicate of \"{}\" (shop {}), which has a like name close by",
                            other.name, other.id.value),
          .is_warning = true};
}

}  // namespace

void Neighbours::add(std::int64_t row, std::string_view name, shops::Point place) {
  shops_.push_back({shops::NameCore(name), static_cast<float>(place.longitude),
                    static_cast<float>(place.latitude), static_cast<std::int32_t>(row)});
}

void Neighbours::for_each_like(const shops::NameCore& name, shops::Point place,
                               const std::function<bool(const NewShop&)>& visit) const {
  const auto [low, high] = shops::box_around(place, shops::duplicate_metres);
  const auto place_in_order = [](const NewShop& shop) { return order_of(shop.place()); };
  int compared = 0;
  for (std::int64_t strip = order_of(low).first; strip <= order_of(high).first; ++strip) {
    const auto end = std::ranges::upper_bound(shops_, std::pair(strip, high.longitude), {}, place_in_order);
    for (auto shop = std::ranges::lower_bound(shops_, std::pair(strip, low.longitude), {}, place_in_order);
         shop != end; ++shop) {
      if (++compared > most_compared) return;
      const bool is_like =
          name.is_like(shop->name) && shops::metres_between(place, shop->place()) <= shops::duplicate_metres;
      if (is_like && !visit(*shop)) return;
    }
  }
}

shops::Box Neighbours::area() const {
  const auto [west, east] = std::ranges::minmax(shops_, {}, &NewShop::longitude);
  const auto [south, north] = std::ranges::minmax(shops_, {}, &NewShop::latitude);
  return {shops::box_around({west.longitude, south.latitude}, shops::duplicate_metres).south_west,
          shops::box_around({east.longitude, north.latitude}, shops::duplicate_metres).north_east};
}

void Neighbours::warn(sql::Connection& db, ShopId newest_before,
                      const std::function<void(Problem)>& on_warning) {
  if (shops_.empty()) return;
  std::ranges::sort(shops_, {},
                    [](const NewShop& shop) { return std::pair(order_of(shop.place()), shop.row); });

  std::map<std::int32_t, std::variant<ShopId, std::int32_t>> suspects;  // By row: a shop, or an earlier row.
  shops::store::for_each_within(db, area(), [&](const shops::store::Standing& existing) {
    if (existing.id > newest_before) return;
    for_each_like(shops::NameCore(existing.name), existing.place, [&](const NewShop& shop) {
      suspects.emplace(shop.row, existing.id);
      return true;
    });
  });
  for (const NewShop& shop : shops_) {
    for_each_like(shop.name, shop.place(), [&](const NewShop& other) {
      if (other.row < shop.row) suspects.emplace(shop.row, other.row);
      return other.row >= shop.row;
    });
  }

  for (const auto& [row, like] : suspects) {
    const ShopId* shop = std::get_if<ShopId>(&like);
    on_warning(shop != nullptr ? like_a_shop(row, shops::store::find(db, *shop).value())
                               : like_a_row(row, std::get<std::int32_t>(like)));
  }
}

}  // namespace linli::import_shops
