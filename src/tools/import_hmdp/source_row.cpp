#include "tools/import_hmdp/source_row.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/crc.hpp>

#include "core/text.hpp"

namespace linli::import_hmdp {
namespace {

// People change column types, so every value is read through its text.
std::string to_text(const sql::Value& value) {
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return std::to_string(*integer);
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
  const auto* text = std::get_if<std::string>(&value);
  return text != nullptr ? *text : std::string();
}

template <class Number>
Number within(std::optional<Number> number, std::string_view column, Number min, Number max) {
  if (!number) throw BadRow(fmt::format("{} is not a number", column));
  if (*number < min || *number > max) {
    throw BadRow(fmt::format("{} is {}, outside {} to {}", column, *number, min, max));
  }
  return *number;
}

}  // namespace

const sql::Value& SourceRow::value(std::string_view column) const {
  return values_.at(std::ranges::find(columns_, column) - columns_.begin());
}

bool SourceRow::has(std::string_view column) const {
  return !std::holds_alternative<std::monostate>(value(column));
}

std::string SourceRow::required(std::string_view column) const {
  if (!has(column)) throw BadRow(fmt::format("{} is NULL", column));
  return to_text(value(column));
}

std::int64_t SourceRow::integer(std::string_view column, std::int64_t min, std::int64_t max) const {
  return within(parse_integer(trim(required(column))), column, min, max);
}

double SourceRow::number(std::string_view column, double min, double max) const {
  return within(parse_number(trim(required(column))), column, min, max);
}

std::string SourceRow::text(std::string_view column, std::size_t max_length) const {
  std::string text = required(column);
  const auto length = count_characters(text);
  if (!length) throw BadRow(fmt::format("{} is not UTF-8", column));
  if (*length > max_length) throw BadRow(fmt::format("{} is longer than {} characters", column, max_length));
  return text;
}

std::optional<std::string> SourceRow::optional_text(std::string_view column, std::size_t max_length) const {
  return has(column) ? std::optional(text(column, max_length)) : std::nullopt;
}

std::optional<Time> SourceRow::optional_time(std::string_view column) const {
  const std::string text = to_text(value(column));
  if (text.empty() || text.starts_with("0000-")) return std::nullopt;
  const auto time = zone_.parse(text);
  if (!time) throw BadRow(fmt::format("{} is '{}', which is not a usable time", column, text));
  return std::chrono::floor<std::chrono::seconds>(*time);
}

Time SourceRow::time(std::string_view column) const {
  const auto time = optional_time(column);
  if (!time) throw BadRow(fmt::format("{} is NULL or a zero date", column));
  return *time;
}

std::optional<Day> SourceRow::optional_day(std::string_view column) const {
  const std::string text = to_text(value(column));
  if (text.empty() || text.starts_with("0000-")) return std::nullopt;
  const auto day = parse_day(text.substr(0, text.find(' ')));
  if (!day) throw BadRow(fmt::format("{} is '{}', which is not a usable date", column, text));
  return day;
}

std::int64_t SourceRow::fingerprint() const {
  boost::crc_32_type crc;
  for (const sql::Value& value : values_) {
    const std::string text = to_text(value);
    crc.process_bytes(text.c_str(), text.size() + 1);
  }
  return crc.checksum();
}

}  // namespace linli::import_hmdp
