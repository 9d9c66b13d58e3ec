#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/records.hpp"
#include "platform/json/write.hpp"

namespace linli::audit_trail {

// What an edit did to one member. Values are as the HTTP interface writes them, without quotes.
struct Change {
  std::string member;
  std::optional<std::string> from;  // Nothing for a member that had no value.
  std::optional<std::string> to;
};
BOOST_DESCRIBE_STRUCT(Change, (), (member, from, to))

template <class T>
std::optional<std::string> shown_value(const T& value, const Zone& zone) {
  if constexpr (is_optional<T>) {
    return value ? shown_value(*value, zone) : std::nullopt;
  } else if constexpr (std::same_as<T, std::string>) {
    return value.empty() ? std::nullopt : std::optional(value);
  } else {
    std::string text = json::encode(value, zone);
    std::erase(text, '"');
    return text;
  }
}

// An edit that gives none has changed nothing, and so needs no saving.
template <Record T>
std::vector<Change> changes_between(const T& before, const T& after, const Zone& zone) {
  std::vector<Change> changes;
  for_each_member<T>([&](auto member) {
    Change change{.member = json::name_of(member),
                  .from = shown_value(before.*member.pointer, zone),
                  .to = shown_value(after.*member.pointer, zone)};
    if (change.from != change.to && change.member != "updateTime") changes.push_back(std::move(change));
  });
  return changes;
}

}  // namespace linli::audit_trail
