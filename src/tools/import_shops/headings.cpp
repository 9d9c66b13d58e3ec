#include "tools/import_shops/headings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/erase.hpp>
#include <utility>

#include "core/text.hpp"
#include "shops/shops/identity.hpp"

namespace linli::import_shops {
namespace {

// In the order of Column, as keys. The first two of each are its usual names.
constexpr std::array headings{
    "name 名称 shopname 店名 店铺名称 商户名称 poi名称 poiname 商家名称 门店名称 店铺名 商户名 商家名 title",
    "type 类型 typeid typename shoptype 店铺类型 类型id poi类型 poitype category 分类 类别 品类 catename 小类 smallcate 中类 二级分类 大类 bigcate 一级分类 tag",
    "address 地址 详细地址 店铺地址 poi地址 商户地址 商家地址 门店地址 addr",
    "longitude 经度 lng lon long x locationlng glng",
    "latitude 纬度 lat y locationlat glat",
    "location 经纬度 坐标 经纬度坐标 lnglat",
    "area 商圈 businessarea 所属商圈 商业区 areaname district 区域",
    "averageprice 人均 avgprice 人均价格 人均消费 均价 平均价格 cost price",
    "hours 营业时间 openhours openinghours businesshours opentimeweek opentime shophours",
    "pictures 图片 picture images image photos 照片",
    "phone 电话 telephone tel 联系电话 电话号码 联系方式",
    "poiid 来源编号 uid shopid 店铺id 商户id 商家id 门店id poi编号 id",
};

using shops::Coordinates;

// In the order in which to choose among a file's several positions.
constexpr std::array<std::pair<std::string_view, Coordinates>, 8> systems{{
    {"gcj02", Coordinates::gcj02},
    {"高德", Coordinates::gcj02},
    {"火星", Coordinates::gcj02},
    {"腾讯", Coordinates::gcj02},
    {"wgs84", Coordinates::wgs84},
    {"gps", Coordinates::wgs84},
    {"bd09", Coordinates::bd09},
    {"百度", Coordinates::bd09},
}};

std::optional<Heading> heading_called(std::string_view key) {
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const auto names = split(headings.at(column), " ");
    const auto found = std::ranges::find(names, key);
    if (found != names.end())
      return Heading{.column = static_cast<Column>(column),
                     .rank = static_cast<std::size_t>(found - names.begin())};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Heading> read_heading(std::string_view heading) {
  constexpr std::size_t longest = 100;
  constexpr std::size_t ranks_per_system = 100;
  std::string key = shops::key_of(first_characters(heading, longest));
  for (const char* mark : {"_", "-", "*", ".", ":", "\ufeff", "detailinfo"}) boost::erase_all(key, mark);
  const auto without_unit = [](const std::string& text) { return text.substr(0, text.find('(')); };

  for (std::size_t place = 0; place < systems.size(); ++place) {
    const auto& [word, system] = systems.at(place);
    if (!key.contains(word)) continue;
    auto position = heading_called(without_unit(boost::erase_all_copy(key, word)));
    if (!position || position->column < Column::longitude || position->column > Column::location) break;
    position->rank += ranks_per_system * (place + 1);
    position->coordinates = system;
    return position;
  }
  return heading_called(without_unit(key));
}

std::string names_of(Column column) {
  const auto names = split(headings.at(std::to_underlying(column)), " ");
  return fmt::format("{} ({})", names[0], names[1]);
}

}  // namespace linli::import_shops
