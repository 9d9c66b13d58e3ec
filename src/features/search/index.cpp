#include "features/search/index.hpp"

#include <algorithm>
#include <map>

#include "core/fold.hpp"
#include "features/search/grams.hpp"

namespace linli::search {
namespace {

struct Posting {
  Kind kind{};
  std::string gram;
  std::int64_t id = 0;

  friend auto operator<=>(const Posting&, const Posting&) = default;
};
BOOST_DESCRIBE_STRUCT(Posting, (), (kind, gram, id))

std::set<std::string> grams_in(const Entry& entry) {
  auto grams = grams_of(entry.name);
  grams.merge(grams_of(entry.area));
  return grams;
}

std::vector<Entry> lock_entries(sql::Connection& db, Kind kind, const std::vector<std::int64_t>& ids) {
  std::string rows;
  std::vector<std::string> values;
  for (const std::int64_t id : ids) {
    rows += rows.empty() ? "(?, ?, '', '')" : ", (?, ?, '', '')";
    values.insert(values.end(), {boost::describe::enum_to_string(kind, ""), std::to_string(id)});
  }
  db.execute("INSERT INTO search_text (kind, subject_id, name, area) VALUES " + rows +
                 " ON DUPLICATE KEY UPDATE name = name",
             values);
  return db.query<Entry>(
      "SELECT subject_id, name, area FROM search_text WHERE kind = ? AND subject_id" + sql::in(ids), kind,
      ids);
}

// The further back a gram's hundredth newest row lies, the rarer it is. Counting would read them all.
std::string rarest(sql::Connection& db, Kind kind, const std::set<std::string>& grams) {
  std::pair<std::int64_t, std::string> best{std::numeric_limits<std::int64_t>::max(), *grams.begin()};
  if (grams.size() == 1) return best.second;
  for (const std::string& gram : grams) {
    const auto hundredth = db.query_one<std::int64_t>(
        "SELECT subject_id FROM search_gram WHERE kind = ? AND gram = ? ORDER BY subject_id DESC LIMIT 1 OFFSET 99",
        kind, gram);
    if (!hundredth) return gram;
    best = std::min(best, {*hundredth, gram});
  }
  return best.second;
}

}  // namespace

void update(sql::Connection& db, Kind kind, std::vector<std::int64_t> ids,
            const std::function<std::vector<Entry>()>& read) {
  if (ids.empty()) return;
  std::ranges::sort(ids);
  const auto indexed = lock_entries(db, kind, ids);
  std::map<std::int64_t, Entry> current;
  for (const Entry& entry : read()) current[entry.id] = {entry.id, fold(entry.name), fold(entry.area)};

  std::vector<Posting> added;
  for (const Entry& before : indexed) {
    const Entry& now = current[before.id];
    if (now.id == 0) {
      db.execute("DELETE FROM search_text WHERE kind = ? AND subject_id = ?", kind, before.id);
    } else if (now.name != before.name || now.area != before.area) {
      db.execute("UPDATE search_text SET name = ?, area = ? WHERE kind = ? AND subject_id = ?", now.name,
                 now.area, kind, now.id);
    }
    auto fresh = grams_in(now);
    std::vector<std::string> stale;
    for (const std::string& gram : grams_in(before)) {
      if (fresh.erase(gram) == 0) stale.push_back(gram);
    }
    if (!stale.empty())
      db.execute("DELETE FROM search_gram WHERE kind = ? AND subject_id = ? AND gram" + sql::in(stale), kind,
                 before.id, stale);
    for (const std::string& gram : fresh) added.push_back({kind, gram, now.id});
  }
  std::ranges::sort(added);
  for (const auto run : sql::runs_of(added)) {
    db.execute("INSERT INTO search_gram (kind, gram, subject_id) VALUES " + sql::placeholders(run.size(), 3),
               run);
  }
}

std::vector<std::int64_t> find(sql::Connection& db, const Query& query, Page page) {
  std::set<std::string> grams;
  std::string conditions;
  for (const std::string& part : query.parts) {
    grams.merge(grams_to_seek(part));
    // Folded text has no line ends, so nothing matches across the two columns.
    conditions += query.in_area_too ? " AND INSTR(CONCAT(name, '\n', area), CAST(? AS BINARY))"
                                    : " AND INSTR(name, CAST(? AS BINARY))";
  }
  return db.query<std::int64_t>(
      "SELECT search_gram.subject_id FROM search_gram STRAIGHT_JOIN search_text "
      "ON search_text.kind = search_gram.kind AND search_text.subject_id = search_gram.subject_id "
      "WHERE search_gram.kind = ? AND gram = ?" +
          conditions + " ORDER BY search_gram.subject_id" + (query.kind == Kind::shop ? "" : " DESC") +
          " LIMIT ? OFFSET ?",
      query.kind, rarest(db, query.kind, grams), query.parts, page.count, page.skip);
}

}  // namespace linli::search
