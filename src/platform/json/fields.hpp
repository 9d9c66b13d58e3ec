#pragma once

#include <cstdint>
#include <memory>
#include <string>

// Member types that carry their own limits, so that one declaration gives both the check and the schema.
namespace linli::json {

// Lengths count characters. With a minimum, text that is only white space is refused too.
template <std::size_t MinLength, std::size_t MaxLength>
struct Text {
  static constexpr std::size_t min_length = MinLength;
  static constexpr std::size_t max_length = MaxLength;
  std::string value;
};

template <class Number, std::int64_t Min, std::int64_t Max>
struct Bounded {
  static constexpr std::int64_t min = Min;
  static constexpr std::int64_t max = Max;
  Number value{};
};

template <std::int64_t Min, std::int64_t Max>
using Integer = Bounded<std::int64_t, Min, Max>;

// A T that is already JSON text, as a cache holds it.
template <class T>
struct Encoded {
  using Decoded = T;
  std::shared_ptr<const std::string> text;
};

template <class T>
concept IsText = requires { T::max_length; };

template <class T>
concept IsBounded = requires(T field) {
  T::max;
  field.value;
};

template <class T>
concept IsEncoded = requires { typename T::Decoded; };

// Members are snake_case in C++ and camelCase in JSON.
std::string camel_case(std::string_view name);

template <class Member>
const std::string& name_of(Member /*member*/) {
  static const std::string name = camel_case(Member::name);
  return name;
}

}  // namespace linli::json
