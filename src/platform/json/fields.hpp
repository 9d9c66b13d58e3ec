#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// Member types that carry their own limits, so that one declaration gives both the check and the schema.
namespace linli::json {

// What is done to a text as it is read. core/fold.hpp says what each means.
enum class Form { as_typed, tidy, narrow };

// Lengths count characters. With a minimum, text of which nothing would be seen is refused too.
template <std::size_t MinLength, std::size_t MaxLength, Form StoredForm = Form::as_typed>
struct Text {
  static constexpr std::size_t min_length = MinLength;
  static constexpr std::size_t max_length = MaxLength;
  static constexpr Form form = StoredForm;
  std::string value;
};

// For names and titles.
template <std::size_t MinLength, std::size_t MaxLength>
using Line = Text<MinLength, MaxLength, Form::tidy>;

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
  using Owner = std::shared_ptr<const std::string>;

  Encoded() = default;
  explicit Encoded(Owner whole) : owner(std::move(whole)), text(*owner) {}
  Encoded(Owner whole, std::string_view part) : owner(std::move(whole)), text(part) {}

  Owner owner;
  std::string_view text = "{}";
};

template <class T>
std::optional<Encoded<T>> encoded_if_any(typename Encoded<T>::Owner text) {
  return text ? std::optional(Encoded<T>(std::move(text))) : std::nullopt;
}

template <class T>
std::vector<Encoded<T>> encoded_where_found(std::vector<typename Encoded<T>::Owner> texts) {
  std::vector<Encoded<T>> found;
  found.reserve(texts.size());
  for (auto& text : texts) {
    if (text) found.emplace_back(std::move(text));
  }
  return found;
}

// One object with the members of two, each a record or an Encoded one.
template <class First, class Second>
struct Merged {
  First first;
  Second second;
};

template <class T>
inline constexpr bool is_merged = false;
template <class First, class Second>
inline constexpr bool is_merged<Merged<First, Second>> = true;

template <class T>
concept IsText = requires { T::max_length; };

template <class T>
concept IsBounded = requires(T field) {
  T::max;
  field.value;
};

template <class T>
concept IsEncoded = requires { typename T::Decoded; };

// Overwrites a member with a Text or a Bounded, if that was given.
template <class Member, class Field>
void assign_if_given(Member& member, const std::optional<Field>& field) {
  if (field) member = field->value;
}

template <class Field>
auto value_if_given(const std::optional<Field>& field) {
  return field ? std::optional(field->value) : std::nullopt;
}

// Members are snake_case in C++ and camelCase in JSON.
std::string camel_case(std::string_view name);

template <class Member>
const std::string& name_of(Member /*member*/) {
  static const std::string name = camel_case(Member::name);
  return name;
}

}  // namespace linli::json
