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
  const auto time = Zone().parse(text);
  if (!time) throw std::runtime_error("the database holds the unusable time '" + text + "'");
  return *time;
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

std::string assignments(std::string_view columns) {
  std::string text;
  for (const std::string_view column : split(columns, ","))
    text.append(text.empty() ? "" : ",").append(column).append(" = ?");
  return text;
}

}  // namespace linli::sql
