#pragma once

#include <boost/describe/enum_from_string.hpp>
#include <span>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"
#include "platform/redis/reply.hpp"

// Replies as typed values. An array fills a record member by member, and may end before the record does.
// Times and durations are milliseconds, an enum is its name, and nil leaves a member as it starts.
namespace linli::redis {

template <class T>
T decode(const Reply& reply);

template <Record T>
T decode_items(std::span<const Reply> items) {
  T record{};
  std::size_t place = 0;
  for_each_member<T>([&](auto member) {
    if (place < items.size() && !items[place].nil())
      record.*member.pointer = decode<TypeOf<T, decltype(member)>>(items[place]);
    ++place;
  });
  return record;
}

// For a flat array of pairs, as HGETALL and WITHSCORES give: a record of two members for each.
template <Record T>
std::vector<T> decode_pairs(const Reply& reply) {
  std::vector<T> records;
  records.reserve(reply.items.size() / 2);
  for (std::size_t first = 0; first + 1 < reply.items.size(); first += 2)
    records.push_back(decode_items<T>(std::span(reply.items).subspan(first, 2)));
  return records;
}

template <class T>
T decode(const Reply& reply) {
  if constexpr (Record<T>) {
    return decode_items<T>(reply.items);
  } else if constexpr (is_vector<T>) {
    return decode_pairs<typename T::value_type>(reply);
  } else if constexpr (is_optional<T>) {
    return decode<typename T::value_type>(reply);
  } else if constexpr (std::same_as<T, std::string>) {
    return reply.text;
  } else if constexpr (std::is_enum_v<T>) {
    T enumerator{};
    if (!boost::describe::enum_from_string(reply.text.c_str(), enumerator))
      throw std::logic_error("a script gave the unknown word '" + reply.text + "'");
    return enumerator;
  } else if constexpr (std::same_as<T, Time>) {
    return Time{Millis{reply.integer()}};
  } else if constexpr (std::same_as<T, bool>) {
    return reply.integer() != 0;
  } else {
    return T{reply.integer()};
  }
}

}  // namespace linli::redis
