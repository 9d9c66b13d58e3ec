#include "shops/shops/map_view.hpp"

#include <algorithm>

#include "shops/shops/geography.hpp"
#include "shops/shops/hours.hpp"

namespace linli::shops {

Pins choose_pins(std::vector<Pinned> in_view, const MapView& view, WeekTime now) {
  if (view.open_now.value_or(false)) {
    OpenAt is_open_now(now);
    std::erase_if(in_view, [&](const Pinned& shop) { return !is_open_now(shop.open_hours); });
  }

  const Point centre{(view.west + view.east) / 2, (view.south + view.north) / 2};
  std::vector<std::pair<double, std::size_t>> metres_and_index;
  metres_and_index.reserve(in_view.size());
  for (std::size_t i = 0; i < in_view.size(); ++i)
    metres_and_index.emplace_back(metres_between(centre, {in_view[i].x, in_view[i].y}), i);
  std::ranges::sort(metres_and_index);
  metres_and_index.resize(std::min(in_view.size(), max_pins));

  Pins pins{.total = std::ssize(in_view)};
  for (const auto& [metres, index] : metres_and_index)
    pins.shops.push_back(static_cast<const Pin&>(in_view[index]));
  return pins;
}

}  // namespace linli::shops
