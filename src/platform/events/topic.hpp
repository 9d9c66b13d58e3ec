#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/clock.hpp"
#include "core/day.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"
#include "core/text.hpp"

namespace linli::events {

// A name, and the type of the events that go under it: an id, a text, or a record of ids, numbers and times.
// Events wait in the outbox through an upgrade, so a record's members keep their order.
template <class Event>
struct Topic {
  std::string_view name;
};

template <class Member>
std::int64_t to_number(const Member& member) {
  if constexpr (is_id<Member>) {
    return member.value;
  } else if constexpr (std::integral<Member>) {
    return member;
  } else {
    return member.time_since_epoch().count();
  }
}

template <class Member>
Member from_number(std::int64_t number) {
  if constexpr (is_id<Member>) {
    return {number};
  } else if constexpr (std::integral<Member>) {
    return static_cast<Member>(number);
  } else {
    return Member(typename Member::duration(number));
  }
}

template <class Event>
std::string encode(const Event& event) {
  if constexpr (Record<Event>) {
    std::vector<std::int64_t> numbers;
    for_each_member<Event>([&](auto member) { numbers.push_back(to_number(event.*member.pointer)); });
    return join_integers(numbers);
  } else if constexpr (is_id<Event>) {
    return std::to_string(event.value);
  } else {
    return event;
  }
}

// Throws if the text is no such event.
template <class Event>
Event decode(const std::string& text) {
  if constexpr (Record<Event>) {
    const std::vector<std::int64_t> numbers = split_integers(text);
    Event event{};
    std::size_t place = 0;
    for_each_member<Event>([&](auto member) {
      event.*member.pointer = from_number<TypeOf<Event, decltype(member)>>(numbers.at(place++));
    });
    return event;
  } else if constexpr (is_id<Event>) {
    return {parse_integer(text).value()};
  } else {
    return text;
  }
}

}  // namespace linli::events
