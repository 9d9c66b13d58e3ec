#pragma once

#include <boost/describe/enum_from_string.hpp>
#include <concepts>
#include <limits>
#include <stdexcept>
#include <string>

#include "core/ids.hpp"
#include "core/money.hpp"
#include "core/records.hpp"
#include "core/zone.hpp"
#include "platform/json/fields.hpp"
#include "platform/json/node.hpp"

namespace linli::json {

// What becomes of a member that is missing, and is not a std::optional.
enum class IfMissing { refuse, keep_default };

// A value being read, with the name that a refusal will give it.
struct Field {
  Node node;
  std::string_view name;
  const Zone& zone;
  IfMissing if_missing = IfMissing::refuse;

  Result<> read_integer(std::int64_t& out, std::int64_t min, std::int64_t max) const;
  Result<> read_number(double& out, std::int64_t min, std::int64_t max) const;
  Result<> read_text(std::string& out, std::size_t min_length, std::size_t max_length,
                     Form form = Form::as_typed) const;
  Result<> read_time(Time& out) const;
  Result<> read_day(Day& out) const;
  Result<> read_boolean(bool& out) const;
};

template <class T>
Result<> read(const Field& field, T& out);

// Fills a record from find(name). Unknown members are ignored.
template <Record T, class Find>
Result<> read_members(const Find& find, T& out, const Zone& zone, IfMissing if_missing = IfMissing::refuse) {
  Result<> result;
  for_each_member<T>([&](auto member) {
    const std::string& name = name_of(member);
    if (result) result = read(Field{find(name), name, zone, if_missing}, out.*member.pointer);
  });
  return result;
}

template <class T>
Result<> read(const Field& field, T& out) {
  using Limits = std::numeric_limits<std::int64_t>;
  if constexpr (is_optional<T>) {
    if (field.node.absent()) return {};
    return read(field, out.emplace());
  } else if (field.node.absent()) {
    if (field.if_missing == IfMissing::keep_default) return {};
    return refuse_field(field.name, "不能为空", "is required");
  } else if constexpr (std::same_as<T, std::int64_t>) {
    return field.read_integer(out, Limits::min(), Limits::max());
  } else if constexpr (std::same_as<T, std::string>) {
    return field.read_text(out, 0, std::string::npos);
  } else if constexpr (is_id<T>) {
    return field.read_integer(out.value, 0, Limits::max());
  } else if constexpr (std::same_as<T, Money>) {
    return field.read_integer(out.fen, 0, Money::max_fen);
  } else if constexpr (std::same_as<T, Time>) {
    return field.read_time(out);
  } else if constexpr (std::same_as<T, Day>) {
    return field.read_day(out);
  } else if constexpr (std::same_as<T, bool>) {
    return field.read_boolean(out);
  } else if constexpr (std::is_enum_v<T>) {
    const std::string word(field.node.text().value_or(""));
    if (boost::describe::enum_from_string(word.c_str(), out)) return {};
    std::string choices;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>(
        [&](auto choice) { choices.append(choices.empty() ? "" : ", ").append(choice.name); });
    return refuse_field(field.name, "必须是以下之一：" + choices, "must be one of " + choices);
  } else if constexpr (std::same_as<T, double>) {
    return field.read_number(out, Limits::min(), Limits::max());
  } else if constexpr (IsText<T>) {
    return field.read_text(out.value, T::min_length, T::max_length, T::form);
  } else if constexpr (IsBounded<T>) {
    if constexpr (std::integral<decltype(out.value)>) {
      return field.read_integer(out.value, T::min, T::max);
    } else {
      return field.read_number(out.value, T::min, T::max);
    }
  } else if constexpr (is_vector<T>) {
    const auto elements = field.node.elements();
    if (!elements) return refuse_field(field.name, "必须是数组", "must be an array");
    for (const Node& element : *elements) {
      if (auto result = read(Field{element, field.name, field.zone, field.if_missing}, out.emplace_back());
          !result) {
        return result;
      }
    }
    return {};
  } else {
    if (!field.node.is_object()) return refuse_field(field.name, "必须是对象", "must be an object");
    return read_members([&](std::string_view name) { return field.node.member(name); }, out, field.zone,
                        field.if_missing);
  }
}

// Reads back what encode() wrote, and throws if the text is anything else. Such text outlives an upgrade, in
// a cache for one, so a member that the record has gained since keeps its default.
template <class T>
T decode(std::string_view text, const Zone& zone) {
  constexpr std::size_t max_depth = 32;
  const auto document = Document::parse(text, max_depth);
  if (!document) throw std::runtime_error(document.error().en);
  T value{};
  if (const auto result = read(Field{document->root(), "value", zone, IfMissing::keep_default}, value);
      !result) {
    throw std::runtime_error(result.error().en);
  }
  return value;
}

}  // namespace linli::json
