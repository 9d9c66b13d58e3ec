#include "search_quality/town.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>

#include "core/lists.hpp"
#include "core/text.hpp"

namespace linli::test::town {
namespace {

using Words = std::vector<std::string>;

Words words_of(std::string_view text, std::string_view separator = " ") {
  return list_of(split(text, separator), [](std::string_view word) { return std::string(word); });
}

const Words name_characters = words_of(
    "老 小 大 阿 王 李 张 陈 刘 杨 黄 周 吴 曾 金 福 记 家 香 居 轩 阁 园 坊 堂 府 村 里 巷 桥 川 湘 粤 蜀 海 江 山 湖 河 云 星 月 "
    "光 风 雨 花 草 木 林 竹 梅 兰 桂 禾 米 麦 红 绿 青 白 蓝 紫 黑 灯 火 水 石 玉 龙 虎 鱼 鹿 猫 熊 鹤 凤 东 西 南 北 春 夏 秋 冬 "
    "一 三 五 七 九 百 千 万 好 美 新 鲜 甜 辣 乐 喜 悦 和 安 顺 旺 兴 盛 荣 华 天 地 人 心 味 品 尚 优 佳 胖 慢 满 半 野 仙 行 开 "
    "铁 朵 叶 果 桃 柳 松 泉 岛 港 城 都 庆 长 门 台 匠 拾 遇 初 本 原 真 纯 简 素 锦 瑞 祥 聚 缘 客 来 宝 贝 妈 哥 姐 叔");
const Words areas =
    words_of("大关 湖滨 青禾 望月桥 柳岸码头 运河上街 城西 滨江 武林 钱江新城 西溪 下沙 桂花里 北部新城");
const Words streets = words_of(
    "文三路 桂花巷 莫干山路 学院路 延安路 望月街 青禾路 稻香街 解放路 环城北路 体育场路 江南大道 染坊弄 丽水路");
const Words malls = words_of("万达 银泰 水晶城 天街 大悦城 万象城 印象城 火车站 大学城 来福士");
const Words deal_titles = words_of(
    "100元代金券 50元代金券 双人套餐 四人聚会套餐 单人体验 周末特惠 新客专享 工作日午市 月卡 十次卡");
const Words dishes = words_of(
    "红烧肉 酸菜鱼 小炒肉 米饭 可乐 肥牛 虾滑 拿铁 蛋挞 炸鸡 牛排 沙拉 啤酒 小吃 茶水 饺子 炒饭 奶茶");

// By the type's id, from 1.
const std::vector<Words> trades{
    words_of(
        "火锅 老火锅 烧烤 小馆 面馆 私房菜 烘焙 咖啡 甜品 寿司 汉堡 披萨 海鲜 食堂 汤包 串串 轻食 茶饮 饺子馆 烤鱼 土菜馆 糖水"),
    words_of("KTV 量贩KTV 歌城"),
    words_of("理发 造型 美发沙龙"),
    words_of("健身 瑜伽 游泳馆 球馆 搏击"),
    words_of("足道 推拿 养生馆"),
    words_of("水疗 SPA 皮肤管理"),
    words_of("乐园 儿童游乐 手作"),
    words_of("酒馆 精酿 酒吧 Livehouse"),
    words_of("轰趴 桌游 别墅派对"),
    words_of("美甲 美睫")};

class Builder {
 public:
  void add_shop(std::string name, ShopTypeId type) {
    const auto degrees = [this] { return static_cast<double>(dice_() % 200'000) / 1e6; };
    town.shops.push_back({.id = {std::ssize(town.shops) + 1},
                          .name = std::move(name),
                          .type_id = type,
                          .area = any_of(areas),
                          .address = any_of(streets) + std::to_string(1 + (dice_() % 900)) + "号",
                          .x = 120 + degrees(),
                          .y = 30 + degrees(),
                          .score = 30 + static_cast<std::int64_t>(dice_() % 21),
                          .open_hours = "10:00-22:00"});
  }

  void add_deal(std::string title, const Words& items) {
    vouchers::Voucher deal{.id = {std::ssize(town.deals) + 1},
                           .shop_id = town.shops.back().id,
                           .title = std::move(title),
                           .pay_value = {5000 + static_cast<std::int64_t>(dice_() % 4500)},
                           .actual_value = {10000}};
    deal.items = list_of(items, [](const std::string& name) { return vouchers::Item{.name = name}; });
    town.deals.push_back(std::move(deal));
  }

  void add_any_shop() {
    const std::size_t type = dice_() % 2 == 0 ? 0 : dice_() % trades.size();
    std::string name;
    for (auto left = 2 + (dice_() % 2); left > 0; --left) name += any_of(name_characters);
    name += dice_() % 8 == 0 ? "·" : "";
    name += any_of(trades[type]);
    if (dice_() % 5 < 3) name += fmt::format("({}店)", any_of(dice_() % 2 == 0 ? malls : areas));
    add_shop(name, {static_cast<std::int64_t>(type) + 1});
    if (dice_() % 2 == 0) add_deal(any_of(deal_titles), {any_of(dishes), any_of(dishes), any_of(dishes)});
  }

  Trade town;

 private:
  const std::string& any_of(const Words& words) { return words[dice_() % words.size()]; }

  std::minstd_rand dice_{3};
};

}  // namespace

std::vector<Words> rows_of(const std::filesystem::path& file) {
  std::vector<Words> rows;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with('#')) rows.push_back(words_of(line, " | "));
  }
  return rows;
}

const std::vector<shops::ShopType>& types() {
  static const auto all = [] {
    std::vector<shops::ShopType> named;
    for (const std::string& name :
         words_of("美食 KTV 丽人·美发 健身运动 按摩·足疗 美容SPA 亲子游乐 酒吧 轰趴馆 美睫·美甲"))
      named.push_back({.id = {std::ssize(named) + 1}, .name = name});
    return named;
  }();
  return all;
}

Trade generate(std::int64_t shops, const std::filesystem::path& landmarks) {
  const auto rows = rows_of(landmarks);
  Builder builder;
  for (std::int64_t number = 0; number < std::ssize(rows); ++number) {
    while (std::ssize(builder.town.shops) + 1 < shops * (number + 1) / std::ssize(rows))
      builder.add_any_shop();
    const Words& row = rows[number];
    builder.add_shop(row.at(0), std::ranges::find(types(), row.at(1), &shops::ShopType::name)->id);
    if (row.size() > 2) builder.add_deal(row.at(2), words_of(row.at(3)));
  }
  return builder.town;
}

Writer::Writer()
    : vocabulary_(
          words_of("好吃 这家 真的 非常 环境 味道 服务 推荐 朋友 今天 不错 喜欢 下次 还来 价格 排队")) {
  for (const Words* known : {&dishes, &trades.front(), &areas, &malls})
    vocabulary_.insert(vocabulary_.end(), known->begin(), known->end());
  // The rest are pairs of 3,000 characters.
  while (vocabulary_.size() < 30'000) {
    std::string word;
    for (const auto code : {0x4E00 + (dice_() % 3000), 0x4E00 + (dice_() % 3000)})
      word += {static_cast<char>(0xE0 | (code >> 12)), static_cast<char>(0x80 | ((code >> 6) & 0x3F)),
               static_cast<char>(0x80 | (code & 0x3F))};
    vocabulary_.push_back(word);
  }
}

std::string Writer::text(int words) {
  std::string written;
  for (; words > 0; --words) {
    // The nth word has 1/n of the first's share.
    const double chance = static_cast<double>(dice_() % 1'000'000) / 1e6;
    written += vocabulary_[static_cast<std::size_t>(std::pow(vocabulary_.size(), chance)) - 1];
    if (dice_() % 4 == 0) written += "，";
  }
  return written;
}

}  // namespace linli::test::town
