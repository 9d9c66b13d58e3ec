#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "shops/shops/model.hpp"
#include "tools/import_shops/categories.hpp"
#include "tools/import_shops/headings.hpp"

// What the cells of a spreadsheet of shops mean.
namespace linli::import_shops {

struct ListedShop : shops::NewShop {
  std::optional<std::string> source_id;
};

// The codes of read_cell()'s refusals. With a warning, the row is imported all the same.
inline constexpr std::string_view cell_problem = "invalid_file";
inline constexpr std::string_view cell_warning = "warning";
inline constexpr std::string_view cell_of_unknown_type = "unknown_type";

// Puts a cell's value into the shop. An optional cell that is empty, or cannot be read, leaves it as it is.
Result<> read_cell(Column column, std::string_view cell, const Categories& categories, ListedShop& shop);

}  // namespace linli::import_shops
