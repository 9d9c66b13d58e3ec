#include <gtest/gtest.h>
#include "support/property.hpp"

#include "core/log.hpp"
#include "core/text.hpp"
#include "core/zone.hpp"

namespace linli {
namespace {

using namespace std::chrono;

const Zone beijing = Zone::find("Asia/Shanghai").value();

TEST(Zone, ReadsEverySpellingOfOneInstant) {
  const Time ten_in_beijing = sys_days(2030y / January / 31) + 2h;
  for (const char* text : {"2030-01-31T10:00:00", "2030-01-31 10:00:00", "2030-01-31T10:00",
                           "2030-01-31T10:00:00.000", "2030-01-31T02:00:00Z", "2030-01-31T02:00Z",
                           "2030-01-31 11:00:00+09:00", "2030-01-30T21:00:00-0500"}) {
    EXPECT_EQ(beijing.parse(text), ten_in_beijing) << text;
  }
}

TEST(Zone, RefusesWhatIsNoTime) {
  for (const char* text : {"", "2030-02-30T10:00:00", "2030-01-31", "2030-01-31T25:00:00", "31/01/2030 10:00",
                           "2030-01-31T10:00:00 tomorrow", "0000-00-00 00:00:00"}) {
    EXPECT_EQ(beijing.parse(text), std::nullopt) << text;
  }
  EXPECT_FALSE(Zone::find("Mars/Olympus"));
}

TEST(Zone, EndsTheDayByItsOwnClock) {
  EXPECT_EQ(beijing.format(beijing.next_midnight(sys_days(2030y / January / 31) + 17h)),
            "2030-02-02T00:00:00");
}

RC_GTEST_PROP(Zone, ReadsWhatItWrites, ()) {
  const Time time{seconds{*rc::gen::inRange<std::int64_t>(700'000'000, 5'000'000'000)}};
  RC_ASSERT(beijing.parse(beijing.format(time)) == time);
}

TEST(Text, CountsCharactersOnlyInUtf8) {
  EXPECT_EQ(count_characters("a邻😀"), 3);
  for (const char* broken : {"\xe9\x82", "\xc0\xaf", "\xed\xa0\x80", "\xff"}) {
    EXPECT_EQ(count_characters(broken), std::nullopt);
  }
}

TEST(Text, TakesOnlyWholeNumbers) {
  EXPECT_EQ(parse_integer("0000004215"), 4215);
  for (const char* text : {"", "1.5", "12a", "9223372036854775808"})
    EXPECT_EQ(parse_integer(text), std::nullopt);
  for (const char* text : {"nan", "inf", "1e999"}) EXPECT_EQ(parse_number(text), std::nullopt);
}

TEST(Log, HidesPhonesAndTokensAndStaysOnOneLine) {
  EXPECT_EQ(log::redact("Duplicate entry '13812345678' or +8613812345678"),
            "Duplicate entry '138****5678' or +86138****5678");
  EXPECT_EQ(log::redact("login:0123456789abcdef0123456789abcdef\nx"), "login:" + std::string(32, '*') + " x");
  EXPECT_EQ(log::redact("order 675012345678901234"), "order 675012345678901234");
}

}  // namespace
}  // namespace linli
