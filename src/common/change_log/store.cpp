#include "common/change_log/store.hpp"

#include "core/lists.hpp"
#include "platform/sql/columns.hpp"

namespace linli::change_log {
namespace {

struct Stamped {
  Kind kind{};
  std::int64_t subject_id = 0;
  Stamp stamp = 0;
};
BOOST_DESCRIBE_STRUCT(Stamped, (), (kind, subject_id, stamp))

}  // namespace

void note(sql::Connection& db, Kind kind, const std::vector<std::int64_t>& ids) {
  db.execute(
      "INSERT INTO change_counter (id, stamp) VALUES (1, 1) ON DUPLICATE KEY UPDATE stamp = stamp + 1");
  const Stamp stamp = latest(db);
  const auto rows = list_of(ids, [&](std::int64_t id) { return Stamped{kind, id, stamp}; });
  for (const auto run : sql::runs_of(rows)) {
    db.execute("INSERT INTO change_stamp " + sql::values_for(sql::columns_of<Stamped>(), run.size()) +
                   " ON DUPLICATE KEY UPDATE stamp = ?",
               run, stamp);
  }
}

Stamp latest(sql::Connection& db) {
  return db.query_one<Stamp>("SELECT stamp FROM change_counter WHERE id = 1").value_or(0);
}

std::vector<std::int64_t> changed_after(sql::Connection& db, Kind kind, Stamp stamp) {
  return db.query<std::int64_t>(
      "SELECT subject_id FROM change_stamp FORCE INDEX (by_stamp) WHERE kind = ? AND stamp > ?", kind, stamp);
}

}  // namespace linli::change_log
