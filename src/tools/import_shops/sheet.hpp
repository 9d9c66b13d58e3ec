#pragma once

#include <functional>

#include "platform/csv/reader.hpp"
#include "shops/shops/model.hpp"
#include "tools/import_shops/cells.hpp"

namespace linli::import_shops {

inline constexpr std::size_t max_file_bytes = 50'000'000;
std::unexpected<Refusal> file_too_large();

// The file's bytes as UTF-8.
Result<std::string> decode(std::string_view bytes, const std::string& encoding);

struct Problem {
  std::int64_t row = 0;
  std::string column;  // Its heading as the file has it; empty for a problem of the whole row.
  std::string zh;
  std::string en;
  bool is_warning = false;                                 // Its row is imported all the same.
  std::optional<std::string> unknown_type = std::nullopt;  // The cell, if that is the problem.
};

// A table of shops in CSV, which may have a title above its header. It borrows the text.
class Sheet {
 public:
  struct Visitor {
    std::function<void(std::int64_t row, ListedShop)> on_shop;
    std::function<void(Problem)> on_problem;
  };

  // Finds the header, and by it the separator.
  static Result<Sheet> open(std::string_view text, Categories categories);

  void read(const Visitor& visitor) const;
  std::vector<std::string> ignored_headings() const;
  // If its headings say.
  std::optional<shops::Coordinates> coordinates() const;

 private:
  std::vector<Column> missing_columns() const;
  Result<> check_columns() const;
  // Leaves one place for each column.
  Result<> choose_places();
  Heading heading_at(std::size_t place) const { return read_heading(header_.cells.at(place)).value(); }
  std::string cell_of(const csv::Row& row, Column column, std::size_t place) const;
  void read_row(const csv::Row& row, const Visitor& visitor) const;

  std::string_view text_;
  char separator_ = ',';
  csv::Row header_;
  std::multimap<Column, std::size_t> places_;
  std::vector<std::size_t>
      type_places_;  // Some lists have a column for each level of a category. The widest comes first.
  Categories categories_;
};

}  // namespace linli::import_shops
