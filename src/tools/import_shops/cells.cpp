#include "tools/import_shops/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <regex>

#include "core/fold.hpp"
#include "core/text.hpp"
#include "people/accounts/model.hpp"
#include "shops/shops/geography.hpp"
#include "shops/shops/hours.hpp"
#include "shops/shops/identity.hpp"
#include "shops/shops/phones.hpp"

namespace linli::import_shops {
namespace {

// What maps write where they know nothing.
constexpr std::array placeholders{"[]", "null", "none", "nan", "n/a", "暂无",
                                  "无", "未知", "-",    "--",  "—",   "/"};

std::unexpected<Refusal> bad_cell(std::string_view cell, std::string_view zh, std::string_view en,
                                  std::string_view code = cell_problem) {
  const std::string_view shown = first_characters(cell, 40);
  return refuse(code, fmt::format("“{}”{}", shown, zh), fmt::format("\"{}\" {}", shown, en));
}

std::string without(std::string text, std::initializer_list<const char*> parts) {
  for (const char* part : parts) boost::replace_all(text, part, "");
  return text;
}

template <class Field>
Result<> read_words(const std::string& cell, Field& field) {
  if (count_characters(cell) > Field::max_length) {
    return bad_cell(cell, fmt::format("超过 {} 个字符", Field::max_length),
                    fmt::format("has more than {} characters", Field::max_length));
  }
  field.value = cell;
  return {};
}

// No coordinate reaches a thousand, so a comma can only be the decimal mark.
template <class Field>
Result<> read_degrees(const std::string& cell, Field& field) {
  std::string text = without(fold(cell), {"°", "+", "'"});
  std::ranges::replace(text, ',', '.');
  const auto degrees = parse_number(boost::replace_all_copy(text, "−", "-"));
  if (!degrees) return bad_cell(cell, "不是数字，应形如 120.1501", "is not a number such as 120.1501");
  if (std::abs(*degrees) > Field::max) {
    return bad_cell(cell, fmt::format("超出 ±{}，经度和纬度是否填反了？", Field::max),
                    fmt::format("is beyond ±{}; are longitude and latitude swapped?", Field::max));
  }
  field.value = *degrees;
  return {};
}

// "longitude,latitude", or the two under their names, as Baidu gives them.
Result<> read_location(const std::string& cell, ListedShop& shop) {
  constexpr std::size_t longest = 100;
  static const std::regex longitude(R"(lng\W*?(-?[0-9.]+))");
  static const std::regex latitude(R"(lat\W*?(-?[0-9.]+))");
  const std::string text = fold(first_characters(cell, longest));
  std::smatch x;
  std::smatch y;
  const bool has_names =
      text.contains("lng") && std::regex_search(text, x, longitude) && std::regex_search(text, y, latitude);
  const std::string pair = has_names ? x.str(1) + "," + y.str(1) : without(text, {"(", ")", "[", "]", " "});
  const auto parts = split(pair, ",");
  if (parts.size() != 2)
    return bad_cell(cell, "不是“经度,纬度”，应形如 120.1501,30.3342",
                    "is not a longitude and a latitude such as 120.1501,30.3342");
  LINLI_TRY(read_degrees(std::string(parts[0]), shop.x));
  return read_degrees(std::string(parts[1]), shop.y);
}

Result<> read_price(const std::string& cell, shops::Count& field) {
  std::string text = without(shops::key_of(cell), {"人均消费", "人均", ":", "¥", "元", "/人", "/位", "每人",
                                                   "每位", "rmb", "cny", "'"});
  const std::size_t mark = text.find_last_of(".,");
  const bool has_three_after = mark != std::string::npos && text.size() - mark == 4;
  if (has_three_after && text[mark] == '.') {
    return bad_cell(cell, "有歧义，请写成不带分隔符的整数",
                    "is ambiguous; write it as whole yuan, without a separator");
  }
  const bool has_decimals = mark != std::string::npos && !has_three_after;
  text = has_decimals ? without(text.substr(0, mark), {",", "."}) + "." + text.substr(mark + 1)
                      : without(text, {","});
  const auto yuan = parse_number(text);
  if (!yuan || *yuan < 0 || *yuan > shops::Count::max)
    return bad_cell(cell, "不是金额，应形如 80", "is not a price in yuan, such as 80");
  field.value = std::llround(*yuan);
  return {};
}

Result<> read_pictures(std::string cell, json::Text<0, 2048>& field) {
  for (const char* separator : {"，", "；", ";", "|", " "}) boost::replace_all(cell, separator, ",");
  auto addresses = split(cell, ",");
  std::erase(addresses, "");
  for (const std::string_view address : addresses) {
    if (!accounts::is_picture_address(address)) {
      return bad_cell(address, "必须以 https://、http:// 或 /imgs/ 开头",
                      "must begin with https://, http:// or /imgs/");
    }
  }
  return read_words(fmt::to_string(fmt::join(addresses, ",")), field);
}

Result<> read_phones(const std::string& cell, shops::Phones& field) {
  const auto numbers = shops::phones_in(without(cell, {"[", "]", "'", "\""}));
  if (numbers.empty()) return bad_cell(cell, "不是电话号码", "is not a phone number");
  return read_words(fmt::to_string(fmt::join(numbers, ";")), field);
}

Result<> read_source_id(const std::string& cell, json::Text<0, 64>& field) {
  // Excel shows a long number so, and saves what it shows. Many shops would then have one id.
  if (cell.contains("E+"))
    return bad_cell(cell, "是被表格软件取整过的编号", "is an id that a spreadsheet has rounded");
  return read_words(cell, field);
}

// Sets it only if the cell can be read, and makes a warning of any refusal.
template <class Field, class Read>
Result<> read_optional(const std::string& cell, std::optional<Field>& member, Read read) {
  Field field;
  const Result<> outcome = read(cell, field);
  if (!outcome)
    return refuse(cell_warning, outcome.error().zh + "；该单元格未导入",
                  outcome.error().en + "; the cell is left out");
  member = std::move(field);
  return {};
}

Result<> read_hours(const std::string& cell, ListedShop& shop) {
  LINLI_TRY(read_optional(cell, shop.open_hours, read_words<shops::Hours>));
  if (shops::parse_hours(cell)) return {};
  return bad_cell(cell, "无法识别为营业时间，只作为文字显示",
                  "is not understood as hours, so it is only shown as text", cell_warning);
}

Result<> read_optional_cell(Column column, const std::string& text, ListedShop& shop) {
  if (column == Column::area) return read_optional(text, shop.area, read_words<json::Line<0, 128>>);
  if (column == Column::price) return read_optional(text, shop.avg_price, read_price);
  if (column == Column::hours) return read_hours(text, shop);
  if (column == Column::pictures) return read_optional(text, shop.images, read_pictures);
  if (column == Column::phone) return read_optional(text, shop.phone, read_phones);
  std::optional<json::Text<0, 64>> id;
  LINLI_TRY(read_optional(text, id, read_source_id));
  shop.source_id = json::value_if_given(id);
  return {};
}

Result<> read_required_cell(Column column, const std::string& text, ListedShop& shop) {
  if (column == Column::name) return read_words(text, shop.name);
  if (column == Column::address) return read_words(text, shop.address);
  if (column == Column::longitude) return read_degrees(text, shop.x);
  return column == Column::latitude ? read_degrees(text, shop.y) : read_location(text, shop);
}

}  // namespace

Result<> read_cell(Column column, std::string_view cell, const Categories& categories, ListedShop& shop) {
  constexpr std::size_t longest_bytes = 16 * 1024;
  if (cell.size() > longest_bytes)
    return bad_cell(cell, "太长了，是否少了一个引号？", "is far too long; is a quotation mark missing?");
  const std::string text = tidy(cell);
  const bool is_placeholder = text.size() <= 12 && std::ranges::count(placeholders, fold(text)) > 0;
  const bool is_empty = text.empty() || is_placeholder;

  if (column == Column::type) {
    const auto type = categories.find(is_empty ? "" : text);
    shop.type_id = type.value_or(ShopTypeId{});
    if (type) return {};
    if (!is_empty)
      return bad_cell(text, "不是已有店铺类型的名称或编号", "is not the name or the id of a shop type",
                      cell_of_unknown_type);
  }
  if (is_optional_column(column)) return is_empty ? Result<>() : read_optional_cell(column, text, shop);
  // Maps know many shops by their position alone.
  if (column == Column::address && is_placeholder)
    return refuse(cell_warning, "没有地址，只按位置导入",
                  "it has no address, and is imported by its position");
  if (is_empty) return refuse(cell_problem, "不能为空", "it is empty");
  return read_required_cell(column, text, shop);
}

}  // namespace linli::import_shops
