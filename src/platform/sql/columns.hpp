#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/records.hpp"

namespace linli::sql {

// A member whose column has another name.
struct Renamed {
  std::string_view member;
  std::string_view column;
};

// Throws std::logic_error for a renaming of something that is no member.
std::string join_columns(std::vector<std::string_view> members, std::initializer_list<Renamed> renamings);

// "a, b, c": a record's members, in the order in which rows are read into it and it is bound as parameters.
template <Record T>
std::string columns_of(std::initializer_list<Renamed> renamings = {}) {
  std::vector<std::string_view> members;
  for_each_member<T>([&](auto member) { members.emplace_back(member.name); });
  return join_columns(std::move(members), renamings);
}

// "(a, b) VALUES (?,?),(?,?)", to follow INSERT INTO and a table.
std::string values_for(std::string_view columns, std::size_t rows = 1);

// "a = ?, b = ?" from "a, b".
std::string assignments(std::string_view columns);

}  // namespace linli::sql
