#include "shops/shops/hours_words.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>
#include <string>
#include <utility>

#include "core/fold.hpp"
#include "core/text.hpp"

namespace linli::shops::hours {
namespace {

using Kind = Word::Kind;

// Each is the spellings of one thing, with | between them. Of two that begin alike, the longer comes first.
using Spellings = std::string_view;

constexpr Spellings fillers =
    "营业时间|开放时间|使用时间|可用时间|全年无休|法定节假日通用|节假日通用|节假日照常|节假日不休|无休|营业|开放|可用|"
    "午市|晚市|早市|夜市|早餐|午餐|晚餐|夜宵|早茶|下午茶|opening hours|business hours|open|from|breakfast|lunch|dinner|and|on";
constexpr Spellings gaps = " |,|、|:|/|&|+|每|仅|限|从|和|及|与";

constexpr std::array<std::pair<Spellings, Kind>, 6> plain_words{{
    {"全天休息|全天关闭|全天不营业|不营业|不可用|休息|店休|公休|闭店|闭馆|关闭|除外|以外|外|休",
     Kind::closed_after},
    {"7*24小时|7x24小时|7×24小时|24小时|24 小时|24 hours|24hours|24hrs|24h|24/7|全天候|全天|all day",
     Kind::all_day},
    {"except|除了|除", Kind::closed_before},
    {"closed", Kind::closed},
    {"--|——|-|~|〜|—|–|−|至|到|to|until", Kind::to},
    {";|。|(|)|[|]|【|】", Kind::stop},
}};

constexpr std::array<std::pair<Spellings, unsigned>, 3> day_sets{{
    {"每天|每日|天天|全周|daily|everyday|every day", 0b1111111},
    {"工作日|平日|weekdays|weekday", 0b0011111},
    {"周末|双休日|weekends|weekend", 0b1100000},
}};
constexpr std::array<Spellings, 7> chinese_days{"一", "二", "三", "四", "五", "六", "日"};
constexpr std::array<Spellings, 7> english_days{
    "mondays|monday|mon",       "tuesdays|tuesday|tues|tue",
    "wednesdays|wednesday|wed", "thursdays|thursday|thurs|thur|thu",
    "fridays|friday|fri",       "saturdays|saturday|sat",
    "sundays|sunday|sun"};

constexpr std::array<std::pair<Spellings, DayPart>, 5> parts_before{{
    {"凌晨", DayPart::small_hours},
    {"早上|早晨|清晨|上午|早", DayPart::morning},
    {"中午", DayPart::noon},
    {"下午|傍晚", DayPart::afternoon},
    {"晚上|夜里|夜间|深夜|晚|夜", DayPart::evening},
}};
constexpr std::array<Spellings, 10> chinese_digits{"零", "一", "二|两", "三", "四",
                                                   "五", "六", "七",    "八", "九"};

bool is_letter(char byte) {
  return std::isalpha(static_cast<unsigned char>(byte)) != 0;
}

// The text that is still to be read. It is copied to look ahead.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : rest_(text) {}

  bool at_end() const { return rest_.empty(); }

  // An English word counts only as a whole.
  bool take(Spellings spellings) {
    if (rest_.empty() || !spellings.contains(rest_.front())) return false;  // Which spares most tries.
    for (std::size_t from = 0; from < spellings.size();) {
      const std::string_view word = spellings.substr(from, spellings.find('|', from) - from);
      from += word.size() + 1;
      if (!rest_.starts_with(word)) continue;
      if (rest_.size() > word.size() && is_letter(word.back()) && is_letter(rest_[word.size()])) continue;
      rest_.remove_prefix(word.size());
      return true;
    }
    return false;
  }

  bool sees(Spellings spellings) const { return Cursor(*this).take(spellings); }

  // Gives the index of the one that it took.
  template <std::size_t Count>
  std::optional<std::size_t> take_one_of(const std::array<Spellings, Count>& choices) {
    for (std::size_t i = 0; i < Count; ++i) {
      if (take(choices.at(i))) return i;
    }
    return std::nullopt;
  }

  template <class Meaning, std::size_t Count>
  std::optional<Meaning> take_meaning(const std::array<std::pair<Spellings, Meaning>, Count>& choices) {
    for (const auto& [spellings, meaning] : choices) {
      if (take(spellings)) return meaning;
    }
    return std::nullopt;
  }

  // Nothing unless the run of digits is at least that long, and at most two.
  std::optional<std::int64_t> take_digits(std::size_t least) {
    const std::string_view digits = rest_.substr(0, rest_.substr(0, 3).find_first_not_of("0123456789"));
    if (digits.size() < least || digits.size() > 2) return std::nullopt;
    rest_.remove_prefix(digits.size());
    return parse_integer(digits);
  }

  // 九, 十一, 二十四
  std::optional<std::int64_t> take_numeral() {
    const auto first = take_one_of(chinese_digits);
    if (!take("十")) return first;
    return (10 * first.value_or(1)) + take_one_of(chinese_digits).value_or(0);
  }

 private:
  std::string_view rest_;
};

// After 点. In 9点10点, the second number is no minute.
std::int64_t take_spoken_minutes(Cursor& text) {
  if (text.take("半")) return 30;
  Cursor ahead = text;
  const auto minute = ahead.take_digits(2);
  if (!minute || ahead.sees("点|时|:")) return 0;
  ahead.take("分");
  text = ahead;
  return *minute;
}

// A numeral is an hour only before 点 or 时.
std::optional<std::int64_t> take_hour(Cursor& text) {
  if (const auto digits = text.take_digits(1)) return digits;
  const auto numeral = text.take_numeral();
  return text.sees("点|时") ? numeral : std::nullopt;
}

// Returns false if what follows the hour is no way to write minutes.
bool take_minutes(Cursor& text, ClockTime& time) {
  std::optional<std::int64_t> minute = 0;
  if (text.take(":|.")) {
    minute = text.take_digits(2);
    text.take(":00|:59");
  } else if (text.take("点钟|点整|点|时")) {
    minute = take_spoken_minutes(text);
  } else {
    time.is_bare_number = true;
  }
  time.minute = minute.value_or(0);
  return minute && *minute < 60;
}

std::optional<ClockTime> take_time(Cursor& whole) {
  if (whole.take("noon")) return ClockTime{.hour = 12, .part = DayPart::pm};
  if (whole.take("midnight")) return ClockTime{.hour = 12, .part = DayPart::am};

  Cursor text = whole;
  ClockTime time{.is_next_day = text.take("次日|翌日|第二天|隔天")};
  text.take(" ");
  time.part = text.take_meaning(parts_before).value_or(DayPart::unsaid);
  text.take(" ");
  const bool begins_with_zero = text.sees("0");
  const auto hour = take_hour(text);
  if (!hour || !take_minutes(text, time)) return std::nullopt;
  time.hour = *hour;
  time.has_leading_zero = begins_with_zero;

  if (text.take(" a.m.|a.m.| am|am")) time.part = DayPart::am;
  if (text.take(" p.m.|p.m.| pm|pm")) time.part = DayPart::pm;
  if (text.take("(次日)| (次日)| next day")) time.is_next_day = true;
  whole = text;
  return time;
}

// After a day, the next may lack its 周: 周一至五, 周六日.
std::optional<Days> take_days(Cursor& whole, bool follows_a_day) {
  if (const auto set = whole.take_meaning(day_sets)) return Days(*set);
  if (const auto day = whole.take_one_of(english_days)) {
    whole.take(".");
    return Days().set(*day);
  }
  Cursor text = whole;
  const bool has_prefix = text.take("周|星期|礼拜");
  auto day = text.take_one_of(chinese_days);
  if (!day && has_prefix && text.take("天")) day = chinese_days.size() - 1;
  if (!day || (!has_prefix && (!follows_a_day || text.sees("点|时|十")))) return std::nullopt;
  whole = text;
  return Days().set(*day);
}

bool ends_with_a_day(const std::vector<Word>& words) {
  for (const Word& word : std::views::reverse(words)) {
    if (word.kind != Kind::to) return word.kind == Kind::days;
  }
  return false;
}

}  // namespace

std::optional<std::vector<Word>> words_in(std::string_view text) {
  std::string lines(text);
  std::ranges::replace(lines, '\n', ';');
  std::ranges::replace(lines, '|', ';');
  const std::string folded = fold(lines);

  std::vector<Word> words;
  for (Cursor rest(folded); !rest.at_end();) {
    if (rest.take(fillers)) continue;
    if (const auto days = take_days(rest, ends_with_a_day(words))) {
      words.push_back({.kind = Kind::days, .days = *days});
    } else if (const auto kind = rest.take_meaning(plain_words)) {
      words.push_back({.kind = *kind});
    } else if (rest.take(gaps)) {
      continue;
    } else if (const auto time = take_time(rest)) {
      words.push_back({.kind = Kind::time, .time = *time});
    } else {
      return std::nullopt;
    }
  }
  return words;
}

}  // namespace linli::shops::hours
