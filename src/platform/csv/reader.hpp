#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace linli::csv {

inline constexpr std::size_t max_columns = 1024;

struct Row {
  std::int64_t number = 0;  // As a spreadsheet counts: from 1, empty rows too, and quoted line breaks not.
  std::vector<std::string> cells;
};

// Calls visit() with each row that is not empty, until it returns false. Cells past `max_columns` are left
// out. Gives the number of the row, if there is one, whose quotation mark is never closed.
std::optional<std::int64_t> read(std::string_view text, char separator,
                                 const std::function<bool(const Row&)>& visit);

}  // namespace linli::csv
