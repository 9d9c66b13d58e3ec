#include "shops/shops/hours.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <random>

#include "core/lists.hpp"
#include "shops/shops/duplicates.hpp"
#include "shops/shops/phones.hpp"

namespace linli::test {
namespace {

// Such as "12345 11:00-14:00 | 67 17:00-26:00".
std::string reading_of(std::string_view text, shops::HoursOf subject = shops::HoursOf::shop) {
  const auto week = shops::parse_hours(text, subject);
  if (!week) return "not understood";
  const auto describe = [](const shops::Opening& opening) {
    return fmt::format("{} {}:{:02}-{}:{:02}", fmt::join(opening.days, ""), opening.opens / 60,
                       opening.opens % 60, opening.closes / 60, opening.closes % 60);
  };
  return fmt::to_string(fmt::join(list_of(*week, describe), " | "));
}

TEST(OpeningHours, AreReadAsPeopleWriteThem) {
  for (const auto& [text, reading] : std::vector<std::pair<std::string, std::string>>{
           {"11:30-03:00", "1234567 11:30-27:00"},
           {"11:00-13:50,17:00-20:50", "1234567 11:00-13:50 | 1234567 17:00-20:50"},
           {" 周一至周日 9：00～12：00；14:00:00 - 24:00:00", "1234567 9:00-12:00 | 1234567 14:00-24:00"},
           {"24小时", "1234567 0:00-24:00"},
           {"全天营业", "1234567 0:00-24:00"},
           {"00:00-23:59", "1234567 0:00-24:00"},
           {"00:00-00:00", "1234567 0:00-24:00"},
           {"上午11:00-下午9:00", "1234567 11:00-21:00"},
           {"11:00 AM - 10:00 PM", "1234567 11:00-22:00"},
           {"18点-24点", "1234567 18:00-24:00"},
           {"0点-6点", "1234567 0:00-6:00"},
           {"早九点半到晚十点", "1234567 9:30-22:00"},
           {"下午2:00-5:30", "1234567 14:00-17:30"},
           {"晚上8点-2点", "1234567 20:00-26:00"},
           {"中午12点至凌晨12点", "1234567 12:00-24:00"},
           {"6-10pm", "1234567 18:00-22:00"},
           {"11-2pm", "1234567 11:00-14:00"},
           {"17:00-次日02:00", "1234567 17:00-26:00"},
           {"18:00-26:00", "1234567 18:00-26:00"},
           {"周六,周日 00:00-24:00", "67 0:00-24:00"},
           {"周三休息 00:30-22:00", "124567 0:30-22:00"},
           {"10:00-22:00（每周一店休）", "234567 10:00-22:00"},
           {"周五至周一 10:00-22:00", "1567 10:00-22:00"},
           {"星期一到五 9:00-18:00 周六日 10:00-16:00", "12345 9:00-18:00 | 67 10:00-16:00"},
           {"9:00-18:00 工作日 10:00-16:00 周末", "12345 9:00-18:00 | 67 10:00-16:00"},
           {"10:00-22:00 周五 10:00-23:00", "123467 10:00-22:00 | 5 10:00-23:00"},
           {"每天 11:00-14:00 周五、六 17:00-22:00", "1234567 11:00-14:00 | 56 17:00-22:00"},
           {"9:00-12:00 14:00-18:00 周六 9:00-12:00", "1234567 9:00-12:00 | 123457 14:00-18:00"},
           {"周二至周日 09:00-17:00;周一 全天关闭", "234567 9:00-17:00"},
           {"除周一外 10:00-22:00", "234567 10:00-22:00"},
           {"周一以外 10:00-22:00", "234567 10:00-22:00"},
           {"11:00-05:00", "1234567 11:00-29:00"},
           {"17:00-24:00 00:00-02:00", "1234567 0:00-2:00 | 1234567 17:00-24:00"},
           {"9am-5pm Mon-Fri, closed Sun", "12345 9:00-17:00"},
           {"Daily except Monday 10:00-22:00", "234567 10:00-22:00"},
           {"营业时间：周一至周四 11:00-14:00 17:00-21:00 周五 11:00-14:00 17:00-22:00 周六,周日 10:00-22:00",
            "67 10:00-22:00 | 12345 11:00-14:00 | 1234 17:00-21:00 | 5 17:00-22:00"}}) {
    EXPECT_EQ(reading_of(text), reading) << text;
  }
}

TEST(OpeningHours, ThatCouldMeanTwoThingsOrNothingAreNotUnderstood) {
  for (const char* text : {"",
                           "看心情",
                           "10:",
                           "10:00",
                           "99999999999999999999:00-1:00",
                           "25:00-99:00",
                           "10:61-22:00",
                           "9:00-5:30",
                           "周一至周五 9:00-18:00 周末不休",
                           "08:30-05:30",
                           "08:30-11:30 01:30-05:30",
                           "周五 晚上12点-凌晨4点",
                           "2点-5点",
                           "11:00-14:00 5:00-9:00",
                           "3-5",
                           "周一至周五",
                           "休息",
                           "周三休息",
                           "10:00-22:00 节假日除外",
                           "9:00-18:00 午休12:00-13:00",
                           "9:00-18:00 12:00-13:00休息",
                           "10:00-22:00 周一至周五,周六休息",
                           "10:00-次日22:00",
                           "夏季 10:00-22:00",
                           "2024年开业"}) {
    EXPECT_EQ(reading_of(text), "not understood") << text;
  }
}

TEST(OpeningHours, OfADealMayNameOnlyDays) {
  EXPECT_EQ(reading_of("周一至周五", shops::HoursOf::deal), "12345 0:00-24:00");
  EXPECT_EQ(reading_of("周末不可用", shops::HoursOf::deal), "12345 0:00-24:00");
}

// Writes one time in one of the ways that people do.
std::string spell_time(std::int64_t minute, unsigned style) {
  const std::int64_t hour = minute / 60 % 24;
  const std::int64_t on_dial = ((hour + 11) % 12) + 1;
  const char* next_day = minute >= shops::minutes_per_day ? "次日" : "";
  if (style == 0) return fmt::format("{:02}:{:02}", hour, minute % 60);
  if (style == 1) return fmt::format("{}:{:02} {}", on_dial, minute % 60, hour < 12 ? "AM" : "p.m.");
  const std::array parts{"凌晨", "上午", "下午", "晚上"};
  return fmt::format("{}{}{}点{:02}分", next_day, parts.at(hour / 6), on_dial, minute % 60);
}

TEST(OpeningHours, OfAnyWeekAreReadBackFromAnyOfItsSpellings) {
  const std::array<std::array<const char*, 7>, 3> day_names{
      {{"周一", "周二", "周三", "周四", "周五", "周六", "周日"},
       {"Mon", "Tuesday", "Wed.", "THU", "fri", "Sat", "Sundays"},
       {"星期一", "星期二", "礼拜三", "星期四", "星期五", "星期六", "星期天"}}};
  std::mt19937 random(17);
  for (int round = 0; round < 500; ++round) {
    const unsigned style = round % 3;
    std::string text;
    shops::Week meant;
    for (std::int64_t day = 1; day <= 7; ++day) {
      if (random() % 4 == 0 && day > 1) continue;
      const std::int64_t opens = 15 * static_cast<std::int64_t>(random() % 96);
      const std::int64_t closes = opens + (15 * static_cast<std::int64_t>(1 + (random() % 47)));
      meant.push_back({{day}, opens, closes});
      text += fmt::format("{} {}{}{}{}", day_names.at(style).at(day - 1), spell_time(opens, style),
                          std::array{"-", " – ", "至", "～"}.at(random() % 4), spell_time(closes, style),
                          std::array{"; ", " ", "\n", "，"}.at(random() % 4));
    }
    const auto read = shops::parse_hours(text);
    ASSERT_TRUE(read) << text;
    for (std::int64_t quarter = 0; quarter < 7 * 96; ++quarter) {
      const shops::WeekTime time{1 + (quarter / 96), 15 * (quarter % 96)};
      ASSERT_EQ(is_open(*read, time), is_open(meant, time))
          << text << " on day " << time.day << " at " << time.minute;
    }
  }
}

TEST(ShopPhones, AreToldApartWithoutCuttingOneInTwo) {
  using testing::ElementsAre;
  EXPECT_THAT(shops::phones_in("0571-88000001;13700000001，95555"),
              ElementsAre("0571-88000001", "13700000001", "95555"));
  EXPECT_THAT(shops::phones_in("0571 8800 0001 137 0000 0001"),
              ElementsAre("0571 8800 0001", "137 0000 0001"));
  EXPECT_THAT(shops::phones_in("+86 137 0000 0001"), ElementsAre("+86 137 0000 0001"));
  EXPECT_THAT(shops::phones_in("电话：0571-88000001/88000002、13700000001.0"),
              ElementsAre("0571-88000001", "0571-88000002", "13700000001"));
  EXPECT_THAT(shops::phones_in("暂无;1.37E+10;137****0001"), testing::IsEmpty());
}

TEST(ShopNames, AreAlikeWhenLittleIsChangedOrAdded) {
  const auto are_alike = [](const char* one, const char* other) {
    return shops::NameCore(one).is_like(shops::NameCore(other));
  };
  EXPECT_TRUE(are_alike("蜀香居(城西银泰店)", "蜀香居川菜馆"));
  EXPECT_TRUE(are_alike("红灯笼火锅", "红灯笼·老火锅"));
  EXPECT_TRUE(are_alike("Joe's Pizza", "JOES PIZZA（南门）"));
  EXPECT_FALSE(are_alike("面馆", "阿婆手擀面馆"));
  EXPECT_FALSE(are_alike("蜀香居(城西银泰店)", "外婆桥(城西银泰店)"));
}

}  // namespace
}  // namespace linli::test
