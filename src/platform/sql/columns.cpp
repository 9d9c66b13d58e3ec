#include "platform/sql/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "core/text.hpp"
#include "platform/sql/value.hpp"

namespace linli::sql {

std::string join_columns(std::vector<std::string_view> members, std::initializer_list<Renamed> renamings) {
  for (const Renamed& renamed : renamings) {
    const auto found = std::ranges::find(members, renamed.member);
    if (found == members.end()) throw std::logic_error(fmt::format("{} is no member", renamed.member));
    *found = renamed.column;
  }
  return fmt::to_string(fmt::join(members, ", "));
}

std::string values_for(std::string_view columns, std::size_t rows) {
  return fmt::format("({}) VALUES {}", columns, placeholders(rows, split(columns, ",").size()));
}

std::string assignments(std::string_view columns) {
  return fmt::format("{} = ?", fmt::join(split(columns, ","), " = ?,"));
}

}  // namespace linli::sql
