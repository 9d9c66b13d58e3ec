#include "tools/import_shops/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>

#include "core/fold.hpp"
#include "core/text.hpp"
#include "people/accounts/model.hpp"
#include "shops/shops/identity.hpp"

namespace linli::import_shops {
namespace {

// In the order of Column, as keys. The first two of each are its usual names.
constexpr std::array headings{
    "name 名称 shopname 店名 店铺名称 商户名称",
    "type 类型 typeid typename shoptype category 分类 类别 店铺类型 类型id",
    "address 地址 详细地址 店铺地址",
    "longitude 经度 lng lon long x",
    "latitude 纬度 lat y",
    "area 商圈 district 区域",
    "averageprice 人均 avgprice price 均价 人均价格 人均消费 平均价格",
    "hours 营业时间 openhours openinghours businesshours",
    "pictures 图片 picture images image photos 照片",
    "phone 电话 telephone tel 联系电话",
};

std::unexpected<Refusal> bad_cell(std::string_view cell, std::string_view zh, std::string_view en) {
  const std::string_view shown = first_characters(cell, 40);
  return refuse("invalid_file", fmt::format("“{}”{}", shown, zh), fmt::format("\"{}\" {}", shown, en));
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

Result<> read_price(const std::string& cell, shops::Count& field) {
  std::string text = without(shops::key_of(cell), {"¥", "元", "/人", "rmb", "cny", "'"});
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

Result<> read_type(const std::string& cell, const Types& types, ShopTypeId& field) {
  const auto id = parse_number(shops::key_of(cell));
  const auto found = types.find(id ? fmt::to_string(*id) : shops::key_of(cell));
  if (found == types.end())
    return bad_cell(cell, "不是已有店铺类型的名称或编号", "is not the name or the id of a shop type");
  field = found->second;
  return {};
}

}  // namespace

std::optional<Column> column_called(std::string_view heading) {
  constexpr std::size_t longest = 100;
  const std::string folded = shops::key_of(first_characters(heading, longest));
  const std::string key = without(folded.substr(0, folded.find('(')), {"_", "-", "*", ".", ":", "\ufeff"});
  const auto* found = std::ranges::find_if(
      headings, [&](std::string_view names) { return std::ranges::count(split(names, " "), key) > 0; });
  return found == headings.end() ? std::nullopt
                                 : std::optional(static_cast<Column>(found - headings.begin()));
}

std::string names_of(Column column) {
  const auto names = split(headings.at(std::to_underlying(column)), " ");
  return fmt::format("{} ({})", names[0], names[1]);
}

Types index_types(const std::vector<shops::ShopType>& types) {
  Types index;
  for (const shops::ShopType& type : types)
    index.insert({{std::to_string(type.id.value), type.id}, {shops::key_of(type.name), type.id}});
  return index;
}

Result<> read_cell(Column column, std::string_view cell, const Types& types, shops::NewShop& shop) {
  constexpr std::size_t longest_bytes = 16 * 1024;
  if (cell.size() > longest_bytes)
    return bad_cell(cell, "太长了，是否少了一个引号？", "is far too long; is a quotation mark missing?");
  const std::string text = tidy(cell);
  if (text.empty()) {
    return std::cmp_less(std::to_underlying(column), required_columns)
               ? refuse("invalid_file", "不能为空", "it is empty")
               : Result<>();
  }
  switch (column) {
    case Column::name:
      return read_words(text, shop.name);
    case Column::type:
      return read_type(text, types, shop.type_id);
    case Column::address:
      return read_words(text, shop.address);
    case Column::longitude:
      return read_degrees(text, shop.x);
    case Column::latitude:
      return read_degrees(text, shop.y);
    case Column::area:
      return read_words(text, shop.area.emplace());
    case Column::price:
      return read_price(text, shop.avg_price.emplace());
    case Column::hours:
      return read_words(text, shop.open_hours.emplace());
    case Column::pictures:
      return read_pictures(text, shop.images.emplace());
    case Column::phone:
      break;
  }
  return read_words(text, shop.phone.emplace());
}

}  // namespace linli::import_shops
