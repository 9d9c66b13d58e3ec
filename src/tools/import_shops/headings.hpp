#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "shops/shops/geography.hpp"

// What the headings of a spreadsheet of shops mean.
namespace linli::import_shops {

// `location` is the longitude and the latitude in one cell.
enum class Column {
  name,
  type,
  address,
  longitude,
  latitude,
  location,
  area,
  price,
  hours,
  pictures,
  phone,
  source_id
};

constexpr bool is_optional_column(Column column) {
  return column > Column::location;
}

struct Heading {
  Column column{};
  std::size_t rank = 0;                           // Of two headings for one column, the lower is the better.
  std::optional<shops::Coordinates> coordinates;  // If it says so, as 百度经度 does.
};

std::optional<Heading> read_heading(std::string_view heading);
// Its English name and its Chinese one.
std::string names_of(Column column);

}  // namespace linli::import_shops
