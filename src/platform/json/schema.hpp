#pragma once

#include <boost/describe/enumerators.hpp>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/clock.hpp"
#include "core/day.hpp"
#include "core/ids.hpp"
#include "core/money.hpp"
#include "core/records.hpp"
#include "platform/json/fields.hpp"

namespace linli::json {

// The shape of a type in JSON Schema's terms.
struct Schema {
  std::string_view type;
  std::string_view description;
  std::optional<std::int64_t> min;  // Of a number's value, or a string's length.
  std::optional<std::int64_t> max;
  std::vector<std::string_view> choices;
  std::vector<Schema> children;  // An object's members, or an array's one element type.

  // These two describe it as a member of its parent.
  std::string name;
  bool required = true;
};

template <class T>
Schema schema_of() {
  Schema schema;
  if constexpr (std::same_as<T, bool>) {
    schema.type = "boolean";
  } else if constexpr (std::floating_point<T>) {
    schema.type = "number";
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    schema.type = "string";
  } else if constexpr (is_wide_id<T>) {
    schema.type = "string";
    schema.description = "A 64-bit id in decimal";
  } else if constexpr (std::integral<T> || is_id<T>) {
    schema.type = "integer";
  } else if constexpr (std::same_as<T, Money>) {
    schema = schema_of<Integer<0, Money::max_fen>>();
    schema.description = "In fen";
  } else if constexpr (std::same_as<T, Time>) {
    schema.type = "string";
    schema.description = "Like 2030-01-31T10:00:00, in the site's time zone";
  } else if constexpr (std::same_as<T, Day>) {
    schema.type = "string";
    schema.description = "Like 2030-01-31";
  } else if constexpr (is_merged<T>) {
    schema = schema_of<decltype(T::first)>();
    for (Schema& member : schema_of<decltype(T::second)>().children)
      schema.children.push_back(std::move(member));
  } else if constexpr (std::is_enum_v<T>) {
    schema.type = "string";
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>(
        [&](auto enumerator) { schema.choices.emplace_back(enumerator.name); });
  } else if constexpr (IsText<T>) {
    schema.type = "string";
    schema.min = T::min_length;
    schema.max = T::max_length;
  } else if constexpr (IsBounded<T>) {
    schema = schema_of<decltype(T::value)>();
    schema.min = T::min;
    schema.max = T::max;
  } else if constexpr (IsEncoded<T>) {
    schema = schema_of<typename T::Decoded>();
  } else if constexpr (is_optional<T>) {
    schema = schema_of<typename T::value_type>();
    schema.required = false;
  } else if constexpr (is_vector<T>) {
    schema.type = "array";
    schema.children.push_back(schema_of<typename T::value_type>());
  } else {
    schema.type = "object";
    for_each_member<T>([&](auto member) {
      schema.children.emplace_back(schema_of<TypeOf<T, decltype(member)>>()).name = name_of(member);
    });
  }
  return schema;
}

}  // namespace linli::json
