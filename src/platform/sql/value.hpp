#pragma once

#include <bit>
#include <boost/describe/enum_from_string.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <concepts>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "core/clock.hpp"
#include "core/day.hpp"
#include "core/ids.hpp"
#include "core/money.hpp"
#include "core/records.hpp"
#include "platform/json/read.hpp"
#include "platform/json/write.hpp"

namespace linli::sql {

// A parameter or a column. Dates, decimals and enums are text. An optional list or record is one column of
// JSON.
using Value = std::variant<std::monostate, std::int64_t, double, std::string>;
using Row = std::vector<Value>;

std::string time_to_text(Time time);
Time time_from_text(const std::string& text);
std::int64_t integer_from(const Value& value);

template <class T>
Value to_value(const T& value) {
  if constexpr (is_optional<T>) {
    return value ? to_value(*value) : Value();
  } else if constexpr (std::integral<T>) {
    return static_cast<std::int64_t>(value);
  } else if constexpr (std::is_enum_v<T>) {
    return std::string(boost::describe::enum_to_string(value, ""));
  } else if constexpr (std::same_as<T, Money>) {
    return value.fen;
  } else if constexpr (std::same_as<T, Time>) {
    return time_to_text(value);
  } else if constexpr (std::same_as<T, Day>) {
    return format_day(value);
  } else if constexpr (Record<T> || is_vector<T>) {
    return json::encode(value, Zone());
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return std::string(value);
  } else if constexpr (requires { value.value; }) {
    return to_value(value.value);
  } else {
    return value;
  }
}

template <class T>
T from_value(Value value) {
  if constexpr (is_optional<T>) {
    if (std::holds_alternative<std::monostate>(value)) return std::nullopt;
    return from_value<typename T::value_type>(std::move(value));
  } else if constexpr (std::integral<T>) {
    return static_cast<T>(integer_from(value));
  } else if constexpr (is_id<T> || std::same_as<T, Money>) {
    return T{integer_from(value)};
  } else if constexpr (std::is_enum_v<T>) {
    const auto& name = std::get<std::string>(value);
    T enumerator{};
    if (!boost::describe::enum_from_string(name.c_str(), enumerator)) {
      throw std::runtime_error("the database holds the unknown word '" + name + "'");
    }
    return enumerator;
  } else if constexpr (std::same_as<T, Time>) {
    return time_from_text(std::get<std::string>(value));
  } else if constexpr (std::same_as<T, Day>) {
    return parse_day(std::get<std::string>(value)).value();
  } else if constexpr (Record<T> || is_vector<T>) {
    return json::decode<T>(std::get<std::string>(value), Zone());
  } else {
    return std::get<T>(std::move(value));
  }
}

// A record takes the columns in the order of its members; any other type takes the first column.
template <class T>
T from_row(Row row) {
  if constexpr (Record<T>) {
    T record{};
    std::size_t column = 0;
    for_each_member<T>([&](auto member) {
      auto& field = record.*member.pointer;
      field = from_value<std::remove_cvref_t<decltype(field)>>(std::move(row.at(column++)));
    });
    return record;
  } else {
    return from_value<T>(std::move(row.at(0)));
  }
}

// Records, vectors and spans add one parameter for each of their parts.
template <class T>
void append_parameters(std::vector<Value>& parameters, const T& value) {
  if constexpr (Record<T>) {
    for_each_member<T>([&](auto member) { append_parameters(parameters, value.*member.pointer); });
  } else if constexpr (is_vector<T> || requires { T::extent; }) {
    for (const auto& element : value) append_parameters(parameters, element);
  } else {
    parameters.push_back(to_value(value));
  }
}

// Cuts rows into runs of `longest`, half that, and so on. Statements of so few lengths stay prepared, and
// preparing a long one costs the server half as much as running it.
template <class T>
std::vector<std::span<const T>> runs_of(const std::vector<T>& rows, std::size_t longest = 64) {
  std::vector<std::span<const T>> runs;
  for (std::span<const T> rest(rows); !rest.empty(); rest = rest.subspan(runs.back().size())) {
    runs.push_back(rest.first(std::min(longest, std::bit_floor(rest.size()))));
  }
  return runs;
}

// "?,?,?" for an IN list, and "(?,?),(?,?)" for VALUES. Counts must be positive.
std::string placeholders(std::size_t count);
std::string placeholders(std::size_t rows, std::size_t columns);

// " IN (?,?,?)", for as many values as there are. With none, it matches no row.
template <class Values>
std::string in(const Values& values) {
  return " IN (" + (values.empty() ? "NULL" : placeholders(values.size())) + ")";
}

}  // namespace linli::sql
