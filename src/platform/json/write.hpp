#pragma once

#include <boost/describe/enum_to_string.hpp>
#include <concepts>
#include <map>
#include <string>
#include <string_view>

#include "core/ids.hpp"
#include "core/money.hpp"
#include "core/records.hpp"
#include "core/zone.hpp"
#include "platform/json/fields.hpp"

namespace linli::json {

void write_string(std::string& out, std::string_view text);
void write_integer(std::string& out, std::int64_t number);
void write_number(std::string& out, double number);

// Appends `value` as JSON, leaving out empty optional members. Times are on the zone's wall clock.
template <class T>
void write(std::string& out, const T& value, const Zone& zone) {
  if constexpr (std::same_as<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::integral<T>) {
    write_integer(out, value);
  } else if constexpr (std::floating_point<T>) {
    write_number(out, value);
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    write_string(out, value);
  } else if constexpr (std::is_enum_v<T>) {
    write_string(out, boost::describe::enum_to_string(value, ""));
  } else if constexpr (is_wide_id<T>) {
    out += '"';
    write_integer(out, value.value);
    out += '"';
  } else if constexpr (is_id<T>) {
    write_integer(out, value.value);
  } else if constexpr (std::same_as<T, Money>) {
    write_integer(out, value.fen);
  } else if constexpr (std::same_as<T, Time>) {
    write_string(out, zone.format(value));
  } else if constexpr (std::same_as<T, Day>) {
    write_string(out, format_day(value));
  } else if constexpr (is_merged<T>) {
    write(out, value.first, zone);
    out.pop_back();
    const std::size_t seam = out.size();
    write(out, value.second, zone);
    const bool either_is_empty = out[seam - 1] == '{' || out[seam + 1] == '}';
    out.replace(seam, 1, either_is_empty ? "" : ",");
  } else if constexpr (IsEncoded<T>) {
    if (out.capacity() < out.size() + value.text.size())
      out.reserve((2 * out.size()) + value.text.size() + 2);  // With room to close it.
    out += value.text;
  } else if constexpr (is_optional<T>) {
    write(out, value.value(), zone);
  } else if constexpr (is_vector<T>) {
    out += '[';
    for (const auto& element : value) {
      if (out.back() != '[') out += ',';
      write(out, element, zone);
    }
    out += ']';
  } else {
    out += '{';
    for_each_member<T>([&](auto member) {
      const auto& field = value.*member.pointer;
      if constexpr (is_optional<std::remove_cvref_t<decltype(field)>>) {
        if (!field) return;
      }
      if (out.back() != '{') out += ',';
      out.append("\"").append(name_of(member)).append("\":");
      write(out, field, zone);
    });
    out += '}';
  }
}

template <class T>
std::string encode(const T& value, const Zone& zone) {
  std::string out;
  write(out, value, zone);
  return out;
}

template <class T>
std::optional<std::string> encode_if_any(const std::optional<T>& value, const Zone& zone) {
  return value ? std::optional(encode(*value, zone)) : std::nullopt;
}

// Records under their member `id`, as a cache loads them.
template <class T>
std::map<std::int64_t, std::string> encode_by_id(const std::vector<T>& records, const Zone& zone) {
  std::map<std::int64_t, std::string> texts;
  for (const T& record : records) texts.emplace(record.id.value, encode(record, zone));
  return texts;
}

}  // namespace linli::json
