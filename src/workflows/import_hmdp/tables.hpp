#pragma once

#include <vector>

#include "platform/sql/connection.hpp"
#include "workflows/import_hmdp/source_row.hpp"

namespace linli::import_hmdp {

// How one table of the stock database becomes Linli's rows.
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

// Parents come before the rows that point at them.
const std::vector<Table>& tables();

}  // namespace linli::import_hmdp
