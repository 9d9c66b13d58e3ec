#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "shops/shops/week.hpp"

namespace linli::shops {

// Days without times say nothing of when a shop is open, but a deal can be used all through them.
BOOST_DEFINE_ENUM_CLASS(HoursOf, shop, deal)

// Reads hours as people write them: "周一至周五 11:00-14:00 17:00-次日02:00", "11 AM - 10 PM, closed
// Mondays". Gives nothing unless all of the text is understood, and in only one way. docs/shops.md has the
// rules.
std::optional<Week> parse_hours(std::string_view text, HoursOf subject = HoursOf::shop);

// Tells which of many shops are open at one time. Most share their text with others, so it reads each once.
class OpenAt {
 public:
  explicit OpenAt(WeekTime time) : time_(time) {}

  bool operator()(const std::optional<std::string>& hours);

 private:
  WeekTime time_;
  std::unordered_map<std::string, bool> known_;
};

}  // namespace linli::shops
