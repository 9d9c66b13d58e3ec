#include "platform/json/read.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "core/fold.hpp"
#include "core/text.hpp"

namespace linli::json {
namespace {

std::string in_form(std::string_view text, Form form) {
  if (form == Form::as_typed) return std::string(text);
  return form == Form::tidy ? tidy(text) : narrow(text);
}

std::unexpected<Refusal> out_of_range(std::string_view name, std::int64_t min, std::int64_t max) {
  return refuse_field(name, fmt::format("必须在 {} 到 {} 之间", min, max),
                      fmt::format("must be between {} and {}", min, max));
}

}  // namespace

Result<> Field::read_integer(std::int64_t& out, std::int64_t min, std::int64_t max) const {
  const auto integer = node.integer();
  if (!integer) return refuse_field(name, "必须是整数", "must be a whole number");
  if (*integer < min || *integer > max) return out_of_range(name, min, max);
  out = *integer;
  return {};
}

Result<> Field::read_number(double& out, std::int64_t min, std::int64_t max) const {
  const auto number = node.number();
  if (!number) return refuse_field(name, "必须是数字", "must be a number");
  if (*number < static_cast<double>(min) || *number > static_cast<double>(max)) {
    return out_of_range(name, min, max);
  }
  out = *number;
  return {};
}

Result<> Field::read_text(std::string& out, std::size_t min_length, std::size_t max_length, Form form) const {
  const auto typed = node.text();
  if (!typed || !count_characters(*typed))
    return refuse_field(name, "必须是 UTF-8 字符串", "must be a UTF-8 string");
  out = in_form(*typed, form);
  if (min_length > 0 && is_blank(out)) return refuse_field(name, "不能为空", "must not be blank");
  const auto length = count_characters(out);
  if (*length < min_length || *length > max_length) {
    return refuse_field(name, fmt::format("长度必须在 {} 到 {} 个字符之间", min_length, max_length),
                        fmt::format("must have {} to {} characters", min_length, max_length));
  }
  return {};
}

Result<> Field::read_time(Time& out) const {
  const auto time = zone.parse(node.text().value_or(""));
  if (!time) {
    return refuse_field(
        name, "必须是 1970 至 9998 年间的日期时间，例如 2030-01-31T10:00:00",
        "must be a date and time such as 2030-01-31T10:00:00, between the years 1970 and 9998");
  }
  out = *time;
  return {};
}

Result<> Field::read_day(Day& out) const {
  const auto day = parse_day(node.text().value_or(""));
  if (!day) return refuse_field(name, "必须是日期，例如 2030-01-31", "must be a date such as 2030-01-31");
  out = *day;
  return {};
}

Result<> Field::read_boolean(bool& out) const {
  const auto boolean = node.boolean();
  if (!boolean) return refuse_field(name, "必须是 true 或 false", "must be true or false");
  out = *boolean;
  return {};
}

}  // namespace linli::json
