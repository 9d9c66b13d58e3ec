#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <optional>
#include <type_traits>
#include <vector>

// A record is a plain struct listed in BOOST_DESCRIBE_STRUCT. JSON, SQL rows and the OpenAPI
// document are all derived from that one listing.
namespace linli {

template <class T>
concept Record = boost::describe::has_describe_members<T>::value;

// Calls visit(member) in the listed order, those of a base first; a member has a `name` and a `pointer`.
template <Record T, class Visit>
void for_each_member(Visit&& visit) {
  namespace describe = boost::describe;
  boost::mp11::mp_for_each<describe::describe_members<T, describe::mod_public | describe::mod_inherited>>(
      std::forward<Visit>(visit));
}

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <class T>
inline constexpr bool is_vector = false;
template <class T>
inline constexpr bool is_vector<std::vector<T>> = true;

// The type of the member that for_each_member() is visiting.
template <class T, class Member>
using TypeOf = std::remove_cvref_t<decltype(std::declval<T>().*Member::pointer)>;

// The value that a filter asks for, or else every value of a described enum.
template <class Enum>
std::vector<Enum> this_or_all(std::optional<Enum> asked) {
  if (asked) return {*asked};
  std::vector<Enum> all;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
      [&](auto enumerator) { all.push_back(enumerator.value); });
  return all;
}

}  // namespace linli
