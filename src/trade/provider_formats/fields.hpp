#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/clock.hpp"
#include "platform/json/node.hpp"

// What WeChat Pay and Alipay write alike.
namespace linli::provider_formats {

// 2031-05-01 10:15:00. Their times are Beijing's, wherever the site is.
std::string format_in_beijing(Time time);
// Also as a spreadsheet saves it: 2031/5/1 10:15.
std::optional<Time> parse_in_beijing(std::string_view text);

// What the buyer is told that they pay for. It is short, and has nothing that a provider refuses or that
// would break a line of the bill.
std::string plain_subject(std::string_view title);

// Empty unless that member is a text.
inline std::string text_in(json::Node object, std::string_view name) {
  return std::string(object.member(name).text().value_or(""));
}

// With an absent root if the text is not JSON.
inline json::Document parse_json(std::string_view text) {
  constexpr std::size_t max_depth = 16;
  return json::Document::parse(text, max_depth).value_or(json::Document());
}

}  // namespace linli::provider_formats
