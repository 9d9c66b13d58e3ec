#include "platform/csv/reader.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "core/text.hpp"

namespace linli::csv {
namespace {

// What libcsv's callbacks have gathered.
struct Gathering {
  Row row{.number = 1};
  std::vector<Row> finished;
  bool after_carriage_return = false;

  static void on_cell(void* bytes, std::size_t size, void* self) {
    auto& cells = static_cast<Gathering*>(self)->row.cells;
    if (cells.size() < max_columns)
      cells.emplace_back(std::string_view(static_cast<const char*>(bytes), size));
  }

  static void on_row_end(int ending, void* self) {
    auto& [row, finished, after_carriage_return] = *static_cast<Gathering*>(self);
    if (std::exchange(after_carriage_return, ending == '\r') && ending == '\n' && row.cells.empty()) return;
    Row ended = std::exchange(row, {.number = row.number + 1});
    if (std::ranges::any_of(ended.cells, [](const std::string& cell) { return !trim(cell).empty(); }))
      finished.push_back(std::move(ended));
  }
};

}  // namespace

std::optional<std::int64_t> read(std::string_view text, char separator,
                                 const std::function<bool(const Row&)>& visit) {
  constexpr std::size_t step_bytes = 16 * 1024;
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  csv_set_blk_size(&parser, 1 << 20);  // Its buffer grows by this much, which makes a huge cell cheap enough.

  Gathering gathering;
  const auto visit_finished = [&] {
    return std::ranges::all_of(std::exchange(gathering.finished, {}), std::cref(visit));
  };
  for (; !text.empty(); text.remove_prefix(std::min(step_bytes, text.size()))) {
    const std::size_t size = std::min(step_bytes, text.size());
    if (csv_parse(&parser, text.begin(), size, Gathering::on_cell, Gathering::on_row_end, &gathering) != size)
      throw std::bad_alloc();
    if (!visit_finished()) return std::nullopt;
  }
  // Strict only now, since people do type a quotation mark in the middle of a cell.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, Gathering::on_cell, Gathering::on_row_end, &gathering) != 0)
    return gathering.row.number;
  visit_finished();
  return std::nullopt;
}

}  // namespace linli::csv
