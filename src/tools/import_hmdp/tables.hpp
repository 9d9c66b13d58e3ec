#pragma once

#include <vector>

#include "platform/sql/connection.hpp"
#include "tools/import_hmdp/source_row.hpp"

namespace linli::import_hmdp {

// How one table of hm-dianping's database becomes Linli's rows.
struct Table {
  std::string_view name;
  std::string_view label;
  std::vector<std::string_view> columns;
  std::string_view join;

  // Throws BadRow or sql::Rejected, before it has written anything.
  void (*take)(sql::Connection& db, const SourceRow& row, Time now);

  // Whether a row that has changed since it was taken is taken again. Otherwise Linli's copy stays.
  bool follows_changes = false;
};

// Parents come before the rows that point at them. An installation may lack the social tables.
std::vector<Table> trade_tables();
std::vector<Table> social_tables();

// The record of what has been taken.
std::optional<std::int64_t> fingerprint_taken(sql::Connection& db, std::string_view table, std::int64_t id);
void record_taken(sql::Connection& db, std::string_view table, std::int64_t id, std::int64_t fingerprint);

inline bool was_taken(sql::Connection& db, std::string_view table, std::int64_t id) {
  return fingerprint_taken(db, table, id).has_value();
}

// The id in a column. A row with that id may exist in Linli and be something else, so it throws BadRow
// unless that row was imported.
std::int64_t parent(sql::Connection& db, const SourceRow& row, std::string_view column,
                    std::string_view table);

}  // namespace linli::import_hmdp
