#include "tools/import_shops/sheet.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <memory>

#include "core/lists.hpp"
#include "core/text.hpp"

namespace linli::import_shops {
namespace {

std::unexpected<Refusal> bad_file(std::string zh, std::string en) {
  return refuse("invalid_file", std::move(zh), std::move(en));
}

Problem unclosed_quote(std::int64_t row) {
  return {.row = row, .column = "", .zh = "有一个引号没有闭合", .en = "a quotation mark is never closed"};
}

}  // namespace

std::unexpected<Refusal> file_too_large() {
  return refuse("too_large", "文件不能超过 50 MB，请拆分后分别导入",
                "the file has more than 50 MB; split it, and import each part", Refusal::Kind::too_large);
}

Result<std::string> decode(std::string_view bytes, const std::string& encoding) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return bad_file("这是 Excel 工作簿，请另存为 CSV",
                    "this is an Excel workbook; save it as CSV, or give an .xlsx to the console");
  }
  gsize size = 0;
  GError* error = nullptr;
  const std::unique_ptr<char, decltype(&g_free)> text(
      g_convert(bytes.empty() ? "" : bytes.begin(), std::ssize(bytes), "UTF-8", encoding.c_str(), nullptr,
                &size, &error),
      g_free);
  const bool is_unknown = g_error_matches(error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION) != 0;
  g_clear_error(&error);
  if (is_unknown)
    return bad_file(fmt::format("没有“{}”这种编码", encoding),
                    fmt::format("there is no encoding '{}'; try utf-8, gbk or utf-16", encoding));
  if (!text || g_utf8_validate_len(text.get(), size, nullptr) == 0) {
    return refuse(
        "wrong_encoding", fmt::format("文件不是 {} 文本；中文版 Excel 保存的 CSV 请选择 GBK 编码", encoding),
        fmt::format(
            "the file is not {} text; if Excel saved it on a Chinese Windows, use --encoding gbk, or for its Unicode Text --encoding utf-16",
            encoding));
  }
  return std::string(text.get(), size);
}

Result<Sheet> Sheet::open(std::string_view text, Types types) {
  constexpr std::int64_t rows_searched = 50;
  constexpr std::size_t bytes_searched = 1 << 18;
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  Sheet best;
  for (const char separator : {',', ';', '\t', '|'}) {
    csv::read(first_characters(text, bytes_searched), separator, [&, tried = 0](const csv::Row& row) mutable {
      Sheet candidate;
      for (std::size_t place = 0; place < row.cells.size(); ++place) {
        if (const auto column = column_called(row.cells[place])) candidate.places_.emplace(*column, place);
      }
      if (candidate.missing_columns().size() < best.missing_columns().size()) {
        best = std::move(candidate);
        best.separator_ = separator;
        best.header_ = row;
      }
      return !best.missing_columns().empty() && ++tried < rows_searched;
    });
  }

  const std::string missing = fmt::to_string(fmt::join(list_of(best.missing_columns(), names_of), ", "));
  if (best.places_.empty())
    return bad_file("找不到表头，应有这些列：" + missing,
                    "there is no header; the file needs the columns " + missing);
  if (!missing.empty()) {
    return bad_file(fmt::format("第 {} 行的表头缺少：{}", best.header_.number, missing),
                    fmt::format("the header in row {} lacks {}", best.header_.number, missing));
  }
  for (const auto& [column, place] : best.places_) {
    if (best.places_.count(column) == 1) continue;
    return bad_file(fmt::format("第 {} 行的表头有两列都表示 {}", best.header_.number, names_of(column)),
                    fmt::format("the header in row {} has two columns for {}; rename one",
                                best.header_.number, names_of(column)));
  }
  best.text_ = text;
  best.types_ = std::move(types);
  return best;
}

std::vector<Column> Sheet::missing_columns() const {
  std::vector<Column> missing;
  for (std::size_t i = 0; i < required_columns; ++i) {
    if (!places_.contains(static_cast<Column>(i))) missing.push_back(static_cast<Column>(i));
  }
  return missing;
}

std::vector<std::string> Sheet::ignored_headings() const {
  std::vector<std::string> ignored;
  for (const std::string& heading : header_.cells) {
    if (!trim(heading).empty() && !column_called(heading)) ignored.emplace_back(trim(heading));
  }
  return ignored;
}

void Sheet::read(const Visitor& visitor) const {
  const auto unclosed = csv::read(text_, separator_, [&](const csv::Row& row) {
    // Files that were joined have their header again.
    if (row.number > header_.number && row.cells != header_.cells) read_row(row, visitor);
    return true;
  });
  if (unclosed) visitor.on_problem(unclosed_quote(*unclosed));
}

void Sheet::read_row(const csv::Row& row, const Visitor& visitor) const {
  for (std::size_t place = 0; place < row.cells.size(); ++place) {
    const std::string& cell = row.cells[place];
    // It has run on to the next quotation mark, and taken whole rows with it.
    if (cell.contains('"') && cell.find_first_of("\r\n") != std::string::npos &&
        std::cmp_greater_equal(std::ranges::count(cell, separator_), required_columns - 1)) {
      return visitor.on_problem(unclosed_quote(row.number));
    }
    if (place >= header_.cells.size() && !trim(cell).empty()) {
      return visitor.on_problem(
          {.row = row.number,
           .column = "",
           .zh = "单元格比表头多，含有分隔符的内容要加引号",
           .en = "it has more cells than the header; text that holds the separator needs quotation marks"});
    }
  }
  shops::NewShop shop;
  bool is_good = true;
  for (const auto& [column, place] : places_) {
    const Result<> read =
        read_cell(column, place < row.cells.size() ? std::string_view(row.cells[place]) : "", types_, shop);
    if (!read)
      visitor.on_problem({.row = row.number,
                          .column = std::string(trim(header_.cells[place])),
                          .zh = read.error().zh,
                          .en = read.error().en});
    is_good = is_good && read;
  }
  if (is_good) visitor.on_shop(row.number, std::move(shop));
}

}  // namespace linli::import_shops
