#include "tools/import_shops/categories.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <ranges>

#include "core/text.hpp"
#include "shops/shops/identity.hpp"

namespace linli::import_shops {
namespace {

// A new site's types, and what AMap, Baidu, Tencent, Meituan and Dianping call their shops.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> usual_categories{{
    {"美食",
     "餐饮服务 餐饮 餐厅 中餐厅 中餐 中餐馆 外国餐厅 快餐厅 小吃快餐 小吃快餐店 小吃 快餐 火锅 火锅店 烧烤 烧烤烤肉 烤肉 自助餐 西餐 "
     "日本料理 日本菜 日韩料理 韩国料理 东南亚菜 川菜 湘菜 川湘菜 粤菜 江浙菜 本帮江浙菜 东北菜 西北菜 云贵菜 新疆菜 家常菜 私房菜 "
     "农家菜 海鲜 鱼鲜 小龙虾 面馆 粉面馆 素食 面包甜点 蛋糕甜点 蛋糕甜品店 糕饼店 甜品店 甜点饮品 饮品店 饮品 冷饮店 咖啡厅 咖啡 茶艺馆 茶馆 茶座 "
     "奶茶 果汁 小吃面食 麻辣烫 地方菜 其他美食 生日蛋糕 蛋糕 饺子 炸鸡汉堡 烧烤烤串 粉面"},
    {"KTV", "量贩式ktv 量贩ktv k歌 歌厅 卡拉ok 歌舞厅"},
    {"丽人·美发", "丽人 美发 美发店 理发 理发店 美容美发 美容美发店"},
    {"美睫·美甲", "美甲 美睫 美甲美睫 美甲店"},
    {"按摩·足疗", "按摩 足疗 足疗按摩 足浴 推拿 洗浴按摩 洗浴推拿场所 洗浴足疗"},
    {"美容SPA", "美容 美容院 美容美体 美体 spa 皮肤管理"},
    {"亲子游乐", "亲子 儿童乐园 亲子乐园 游乐场 游乐园"},
    {"酒吧", "清吧 酒馆 迪厅 夜店"},
    {"轰趴馆", "轰趴 桌游 桌面游戏 棋牌室"},
    {"健身运动", "运动健身 健身 健身中心 健身房 运动场馆 体育场馆 瑜伽 游泳馆"},
}};

// Under these, a word such as 美容 or 海鲜 means something else.
constexpr std::array other_trades{"宠物",         "爱车",     "汽车",     "汽车服务",    "酒店",
                                  "住宿服务",     "购物",     "购物服务", "公司企业",    "医疗",
                                  "医疗保健服务", "教育培训", "学习培训", "科教文化服务"};

// With one separator between its parts.
std::string path_of(std::string_view cell) {
  std::string path = shops::key_of(cell);
  for (const char* separator : {":", ">", ",", "/", "、"}) boost::replace_all(path, separator, ";");
  return path;
}

std::optional<ShopTypeId> look_up(const std::map<std::string, ShopTypeId>& index, std::string_view key) {
  const auto found = index.find(std::string(key));
  return found == index.end() ? std::nullopt : std::optional(found->second);
}

// AMap joins a shop's several categories with a bar, and puts the main one first.
template <class Find>
std::optional<ShopTypeId> find_narrowest(std::string_view paths, Find find) {
  for (const std::string_view path : split(paths, "|")) {
    const auto parts = split(path, ";");
    for (const std::string_view part : std::views::reverse(parts)) {
      if (const auto type = find(part, std::string_view(path.begin(), part.end()))) return type;
    }
  }
  return std::nullopt;
}

std::unexpected<Refusal> no_type_called(std::string_view name) {
  return refuse("invalid_file", fmt::format("没有“{}”这个店铺类型", name),
                fmt::format("there is no shop type \"{}\"", name));
}

}  // namespace

Result<Categories> Categories::of(const std::vector<shops::ShopType>& types, const TypeChoices& choices) {
  Categories categories;
  for (const shops::ShopType& type : types)
    categories.own_.insert({{std::to_string(type.id.value), type.id}, {shops::key_of(type.name), type.id}});
  for (const auto& [name, others] : usual_categories) {
    const auto type = categories.named(name);
    if (!type) continue;
    for (const std::string_view other : split(others, " ")) categories.usual_.emplace(other, *type);
  }
  for (const std::string& mapping : choices.mappings) LINLI_TRY(categories.add_mapping(mapping));
  if (choices.fallback) {
    categories.fallback_ = categories.named(*choices.fallback);
    if (!categories.fallback_) return no_type_called(*choices.fallback);
  }
  return categories;
}

Result<> Categories::add_mapping(std::string_view mapping) {
  const std::string text = shops::key_of(mapping);
  const std::size_t sign = text.rfind('=');
  if (sign == std::string::npos || sign == 0) {
    return refuse("invalid_file", fmt::format("类型对应“{}”应写成 文件中的类型=店铺类型", mapping),
                  fmt::format("write the mapping \"{}\" as FROM=TO", mapping));
  }
  const auto type = named(text.substr(sign + 1));
  if (!type) return no_type_called(text.substr(sign + 1));
  mapped_[path_of(text.substr(0, sign))] = *type;
  return {};
}

std::optional<ShopTypeId> Categories::named(std::string_view name_or_id) const {
  const std::string key = shops::key_of(name_or_id);
  const auto id = parse_number(key);  // A spreadsheet may write 1 as 1.0.
  return look_up(own_, id ? fmt::to_string(*id) : key);
}

std::optional<ShopTypeId> Categories::find(std::string_view cell) const {
  const std::string paths = path_of(cell);
  const auto as_mapped = [this](std::string_view part, std::string_view up_to_it) {
    return look_up(mapped_, up_to_it).or_else([&] { return look_up(mapped_, part); });
  };
  const auto as_known = [this](std::string_view part, std::string_view up_to_it) {
    const bool is_other_trade = std::ranges::count(other_trades, split(up_to_it, ";").front()) > 0;
    if (is_other_trade) return look_up(own_, part);
    return parse_number(part) ? std::nullopt
                              : look_up(own_, part).or_else([&] { return look_up(usual_, part); });
  };
  return look_up(mapped_, paths)
      .or_else([&] { return find_narrowest(paths, as_mapped); })
      .or_else([&] { return named(cell); })
      .or_else([&] { return find_narrowest(paths, as_known); })
      .or_else([&] { return fallback_; });
}

}  // namespace linli::import_shops
