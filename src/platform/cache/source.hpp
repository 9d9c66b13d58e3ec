#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "platform/sql/connection.hpp"

namespace linli::sql {
class Connection;
}

namespace linli::cache {

using Ids = std::vector<std::int64_t>;
using Rows = std::map<std::int64_t, std::string>;

struct Source {
  using Load = std::function<Rows(sql::Connection&, const Ids&)>;

  std::string name;
  // Runs on another thread. Gives the text, which is never empty, of each row that exists.
  Load load;
  // Whether `name` is a table whose ids an IdFilter should guard.
  bool filtered = false;
  // Whether an old copy may stand in while the row cannot be read. That is only for rows that are never
  // hidden or deleted, since a copy does not know what has become of its row.
  bool serves_old_copies = false;
};

// For a cache that is never read in lists.
inline Source::Load one_by_one(
    std::function<std::optional<std::string>(sql::Connection&, std::int64_t)> load) {
  return [load = std::move(load)](sql::Connection& db, const Ids& ids) {
    Rows rows;
    for (const std::int64_t id : ids) {
      if (auto text = load(db, id)) rows.emplace(id, std::move(*text));
    }
    return rows;
  };
}

}  // namespace linli::cache
