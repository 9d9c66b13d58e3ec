#pragma once

#include <chrono>

#include "shops/shops/model.hpp"
#include "shops/shops/week.hpp"

// The shops that a map shows.
namespace linli::shops {

inline constexpr std::size_t max_pins = 500;

// Its edges are in GCJ-02. A map that is zoomed far out reaches beyond the globe's.
struct MapView {
  ShopTypeId type_id;
  double west = 0;
  double south = 0;
  double east = 0;
  double north = 0;
  std::optional<bool> open_now;
};
BOOST_DESCRIBE_STRUCT(MapView, (), (type_id, west, south, east, north, open_now))

struct Pin {
  ShopId id;
  std::string name;
  double x = 0;
  double y = 0;
};
BOOST_DESCRIBE_STRUCT(Pin, (), (id, name, x, y))

struct Pinned : Pin {
  std::optional<std::string> open_hours;
};
BOOST_DESCRIBE_STRUCT(Pinned, (Pin), (open_hours))

struct Pins {
  std::int64_t total = 0;  // In view, shown or not.
  std::vector<Pin> shops;
};
BOOST_DESCRIBE_STRUCT(Pins, (), (total, shops))

// Of the shops in view, those nearest its centre.
Pins choose_pins(std::vector<Pinned> in_view, const MapView& view, WeekTime now);

}  // namespace linli::shops
