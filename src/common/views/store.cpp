#include "common/views/store.hpp"

#include <map>

#include "platform/sql/columns.hpp"

namespace linli::views::store {
namespace {

const std::string columns = sql::columns_of<Tally>({{"id", "subject_id"}});

}  // namespace

std::vector<Tally> find_all(sql::Connection& db, const std::vector<Subject>& subjects) {
  std::map<std::pair<Kind, Day>, std::vector<std::int64_t>> groups;
  for (const Subject& subject : subjects) groups[{subject.kind, subject.day}].push_back(subject.id);
  std::vector<Tally> found;
  for (const auto& [group, ids] : groups) {
    for (const auto run : sql::runs_of(ids)) {
      std::ranges::move(
          db.query<Tally>("SELECT " + columns + " FROM view_tally WHERE kind = ? AND day = ? AND subject_id" +
                              sql::in(run),
                          group.first, group.second, run),
          std::back_inserter(found));
    }
  }
  return found;
}

std::vector<Tally> days_of(sql::Connection& db, Kind kind, std::int64_t id, Range range) {
  return db.query<Tally>(
      "SELECT " + columns +
          " FROM view_tally WHERE kind = ? AND subject_id = ? AND day BETWEEN ? AND ? AND day <> ?",
      kind, id, range, all_time);
}

void save(sql::Connection& db, const std::vector<Tally>& tallies) {
  for (const auto run : sql::runs_of(tallies)) {
    db.execute(
        "INSERT INTO view_tally " + sql::values_for(columns, run.size()) +
            " ON DUPLICATE KEY UPDATE visitors = IF(VALUES(views) > views, VALUES(visitors), visitors), "
            "sketch = IF(VALUES(views) > views, VALUES(sketch), sketch), views = GREATEST(VALUES(views), views)",
        run);
  }
}

void remove_all(sql::Connection& db, Kind kind, std::int64_t id) {
  db.execute("DELETE FROM view_tally WHERE kind = ? AND subject_id = ?", kind, id);
}

bool remove_some_before(sql::Connection& db, Day day) {
  return db.execute("DELETE FROM view_tally WHERE day > ? AND day < ? LIMIT 200", all_time, day)
             .matched_rows > 0;
}

}  // namespace linli::views::store
