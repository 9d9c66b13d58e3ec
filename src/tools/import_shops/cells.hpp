#pragma once

#include <map>

#include "core/result.hpp"
#include "shops/shops/model.hpp"

// What the cells of a spreadsheet of shops mean.
namespace linli::import_shops {

// A file must have the first five.
enum class Column { name, type, address, longitude, latitude, area, price, hours, pictures, phone };
inline constexpr std::size_t required_columns = 5;

std::optional<Column> column_called(std::string_view heading);
// Its English name and its Chinese one.
std::string names_of(Column column);

// Each type under the key of its name, and under its id.
using Types = std::map<std::string, ShopTypeId>;
Types index_types(const std::vector<shops::ShopType>& types);

// Puts a cell's value into the shop. An empty cell of an optional column leaves it as it is.
Result<> read_cell(Column column, std::string_view cell, const Types& types, shops::NewShop& shop);

}  // namespace linli::import_shops
