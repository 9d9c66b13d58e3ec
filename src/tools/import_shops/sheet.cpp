#include "tools/import_shops/sheet.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <memory>
#include <set>

#include "core/fold.hpp"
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
  // Programs that say GBK or GB2312 write any character of GB18030, which contains both.
  const bool is_chinese = std::set<std::string>{"gbk", "gb2312", "cp936"}.contains(fold(encoding));
  gsize size = 0;
  GError* error = nullptr;
  const std::unique_ptr<char, decltype(&g_free)> text(
      g_convert(bytes.empty() ? "" : bytes.begin(), std::ssize(bytes), "UTF-8",
                is_chinese ? "GB18030" : encoding.c_str(), nullptr, &size, &error),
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

Result<Sheet> Sheet::open(std::string_view text, Categories categories) {
  constexpr std::int64_t rows_searched = 50;
  constexpr std::size_t bytes_searched = 1 << 18;
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  Sheet best;
  for (const char separator : {',', ';', '\t', '|'}) {
    csv::read(first_characters(text, bytes_searched), separator, [&, tried = 0](const csv::Row& row) mutable {
      Sheet candidate;
      for (std::size_t place = 0; place < row.cells.size(); ++place) {
        if (const auto heading = read_heading(row.cells[place]))
          candidate.places_.emplace(heading->column, place);
      }
      if (candidate.missing_columns().size() < best.missing_columns().size()) {
        best = std::move(candidate);
        best.separator_ = separator;
        best.header_ = row;
      }
      return !best.missing_columns().empty() && ++tried < rows_searched;
    });
  }

  best.text_ = text;
  best.categories_ = std::move(categories);
  LINLI_TRY(best.check_columns());
  LINLI_TRY(best.choose_places());
  return best;
}

std::vector<Column> Sheet::missing_columns() const {
  std::vector<Column> missing;
  for (const Column column :
       {Column::name, Column::type, Column::address, Column::longitude, Column::latitude}) {
    const bool is_in_location = column >= Column::longitude && places_.contains(Column::location);
    if (!places_.contains(column) && !is_in_location) missing.push_back(column);
  }
  return missing;
}

Result<> Sheet::check_columns() const {
  std::vector<Column> missing = missing_columns();
  if (categories_.has_fallback()) std::erase(missing, Column::type);
  const std::string names = fmt::to_string(fmt::join(list_of(missing, names_of), ", "));
  if (places_.empty())
    return bad_file("找不到表头，应有这些列：" + names,
                    "there is no header; the file needs the columns " + names);
  if (missing.empty()) return {};
  const std::string zh = fmt::format("第 {} 行的表头缺少：{}", header_.number, names);
  const std::string en = fmt::format("the header in row {} lacks {}", header_.number, names);
  if (missing != std::vector{Column::type}) return bad_file(zh, en);
  return refuse("type_needed", zh + "；请为这些店铺选择一个类型",
                en + "; choose one for all its shops, as with --type");
}

Result<> Sheet::choose_places() {
  if (places_.contains(Column::longitude) && places_.contains(Column::latitude))
    places_.erase(Column::location);
  if (places_.contains(Column::location)) {
    places_.erase(Column::longitude);
    places_.erase(Column::latitude);
  }
  const auto rank_at = [this](std::size_t place) { return heading_at(place).rank; };
  std::map<Column, std::size_t> best;
  for (const auto& [column, place] : places_) {
    if (column == Column::type) type_places_.push_back(place);
    const auto [earlier, is_first] = best.emplace(column, place);
    if (is_first) continue;
    // Maps give both an area and a district, or a position in two systems. Two of the usual headings are a
    // doubt.
    const bool may_choose =
        rank_at(place) != rank_at(earlier->second) && std::max(rank_at(place), rank_at(earlier->second)) > 1;
    if (!may_choose) {
      return bad_file(fmt::format("第 {} 行的表头有两列都表示 {}", header_.number, names_of(column)),
                      fmt::format("the header in row {} has two columns for {}; rename one", header_.number,
                                  names_of(column)));
    }
    if (rank_at(place) < rank_at(earlier->second)) earlier->second = place;
  }
  places_ = {best.begin(), best.end()};
  std::ranges::sort(type_places_, std::greater(), rank_at);
  if (!best.contains(Column::latitude) || heading_at(best.at(Column::latitude)).coordinates == coordinates())
    return {};
  return bad_file("表头中经度和纬度的坐标系不同",
                  "the headings of the longitude and the latitude name different coordinate systems");
}

std::optional<shops::Coordinates> Sheet::coordinates() const {
  const auto position =
      places_.find(places_.contains(Column::location) ? Column::location : Column::longitude);
  return heading_at(position->second).coordinates;
}

std::string Sheet::cell_of(const csv::Row& row, Column column, std::size_t place) const {
  const auto cell_at = [&](std::size_t at) { return at < row.cells.size() ? row.cells[at] : ""; };
  if (column != Column::type) return cell_at(place);
  auto levels = list_of(type_places_, cell_at);
  std::erase_if(levels, [](const std::string& level) { return trim(level).empty(); });
  return fmt::to_string(fmt::join(levels, ";"));
}

std::vector<std::string> Sheet::ignored_headings() const {
  std::vector<std::string> ignored;
  for (std::size_t place = 0; place < header_.cells.size(); ++place) {
    const bool is_read =
        std::ranges::count(type_places_, place) > 0 ||
        std::ranges::any_of(places_, [place](const auto& entry) { return entry.second == place; });
    if (!is_read && !trim(header_.cells[place]).empty()) ignored.emplace_back(trim(header_.cells[place]));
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
  constexpr std::size_t fewest_separators = 4;  // In a whole row.
  for (std::size_t place = 0; place < row.cells.size(); ++place) {
    const std::string& cell = row.cells[place];
    // It has run on to the next quotation mark, and taken whole rows with it.
    if (cell.contains('"') && cell.find_first_of("\r\n") != std::string::npos &&
        std::cmp_greater_equal(std::ranges::count(cell, separator_), fewest_separators)) {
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
  ListedShop shop;
  if (!places_.contains(Column::type)) shop.type_id = categories_.find("").value();
  bool is_good = true;
  for (const auto& [column, place] : places_) {
    const std::string cell = cell_of(row, column, place);
    const Result<> read = read_cell(column, cell, categories_, shop);
    if (read) continue;
    Problem problem{.row = row.number,
                    .column = std::string(trim(header_.cells[place])),
                    .zh = read.error().zh,
                    .en = read.error().en,
                    .is_warning = read.error().code == cell_warning};
    if (read.error().code == cell_of_unknown_type) problem.unknown_type = tidy(first_characters(cell, 200));
    is_good = is_good && problem.is_warning;
    visitor.on_problem(std::move(problem));
  }
  if (!is_good) return;
  if (shop.x.value != 0 || shop.y.value != 0) return visitor.on_shop(row.number, std::move(shop));
  visitor.on_problem({.row = row.number,
                      .column = "",
                      .zh = "经纬度是 0,0，说明地图没有找到这家店的位置",
                      .en = "its position is 0,0, which means that the map did not find it"});
}

}  // namespace linli::import_shops
