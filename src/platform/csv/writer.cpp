#include "platform/csv/writer.hpp"

#include <csv.h>

#include "core/text.hpp"

namespace linli::csv {
namespace {

bool would_not_stay_text(std::string_view cell) {
  constexpr std::size_t digits_kept = 11;  // From twelve on, Excel shows an exponent.
  const std::string_view shown = trim(cell);
  if (shown.empty()) return false;
  if (std::string_view("=+-@").contains(shown.front())) return true;
  return shown.size() > digits_kept && shown.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

void Writer::add_row(const std::vector<std::string>& cells) {
  for (const std::string& cell : cells) {
    const std::string safe = would_not_stay_text(cell) ? "'" + cell : cell;
    std::string quoted(csv_write(nullptr, 0, safe.data(), safe.size()), '\0');
    csv_write(quoted.data(), quoted.size(), safe.data(), safe.size());
    text_.append(quoted).append(&cell == &cells.back() ? "\r\n" : ",");
  }
}

}  // namespace linli::csv
