#include "platform/sql/value.hpp"

#include "core/text.hpp"
#include "core/zone.hpp"

namespace linli::sql {
namespace {

std::string repeat_with_commas(std::string_view part, std::size_t count) {
  std::string list(part);
  for (std::size_t i = 1; i < count; ++i) list.append(",").append(part);
  return list;
}

}  // namespace

std::string time_to_text(Time time) {
  // The rows of a batch have few different times, and formatting one costs as much as the rest of its row.
  thread_local std::pair<Time, std::string> last{Time::min(), ""};
  if (last.first != time) last = {time, Zone().format_precisely(time)};
  return last.second;
}

Time time_from_text(const std::string& text) {
  // The server's form is fixed, and Zone::parse() would take most of the time of reading a row.
  const auto number = [&](std::size_t at, std::size_t length) {
    return static_cast<int>(
        parse_integer(std::string_view(text).substr(std::min(at, text.size()), length)).value_or(0));
  };
  const auto day = std::chrono::year{number(0, 4)} / number(5, 2) / number(8, 2);
  if (!day.ok()) throw std::runtime_error("the database holds the unusable time '" + text + "'");
  return Day(day) + std::chrono::seconds{(number(11, 2) * 3600) + (number(14, 2) * 60) + number(17, 2)} +
         Millis{number(20, 3)};
}

std::int64_t integer_from(const Value& value) {
  // SUM() gives a decimal, which arrives as text.
  if (const auto* text = std::get_if<std::string>(&value)) return parse_integer(*text).value();
  return std::get<std::int64_t>(value);
}

std::string placeholders(std::size_t count) {
  return repeat_with_commas("?", count);
}

std::string placeholders(std::size_t rows, std::size_t columns) {
  return repeat_with_commas("(" + placeholders(columns) + ")", rows);
}

}  // namespace linli::sql
