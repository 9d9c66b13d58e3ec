#include "tools/import_hmdp/tables.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace linli::import_hmdp {

std::optional<std::int64_t> fingerprint_taken(sql::Connection& db, std::string_view table, std::int64_t id) {
  return db.query_one<std::int64_t>("SELECT fingerprint FROM import_record WHERE source_table = ? AND id = ?",
                                    table, id);
}

void record_taken(sql::Connection& db, std::string_view table, std::int64_t id, std::int64_t fingerprint) {
  db.execute("REPLACE INTO import_record (source_table, id, fingerprint) VALUES (?, ?, ?)", table, id,
             fingerprint);
}

std::int64_t parent(sql::Connection& db, const SourceRow& row, std::string_view column,
                    std::string_view table) {
  using Range = std::numeric_limits<std::int64_t>;
  const std::int64_t id = row.integer(column, Range::min(), Range::max());
  if (!was_taken(db, table, id)) {
    throw BadRow(fmt::format("its {} is {}, which is missing from {} or was not taken", column, id, table));
  }
  return id;
}

}  // namespace linli::import_hmdp
