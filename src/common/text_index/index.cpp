#include "common/text_index/index.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "common/text_index/grams.hpp"
#include "core/fold.hpp"
#include "core/text.hpp"
#include "platform/sql/columns.hpp"

namespace linli::text_index {
namespace {

constexpr std::size_t suffix_characters = 16;

struct Posting {
  Kind kind{};
  std::string piece;
  std::int64_t id = 0;

  friend auto operator<=>(const Posting&, const Posting&) = default;
};
BOOST_DESCRIBE_STRUCT(Posting, (), (kind, piece, id))

std::set<std::string> grams_in(const Entry& entry) {
  return grams_of(entry.name);
}

// A suffix is listed a second time under its category. Folded text has no control characters.
std::string suffix_key(std::int64_t category, std::string_view suffix) {
  return category == 0 ? std::string(suffix) : fmt::format("\x01{}\x01{}", category, suffix);
}

std::set<std::string> suffixes_in(const Entry& entry) {
  std::set<std::string> suffixes;
  for (std::string_view rest = entry.name; !rest.empty();
       rest.remove_prefix(first_characters(rest, 1).size())) {
    const std::string_view suffix = first_characters(rest, suffix_characters);
    suffixes.insert({std::string(suffix), suffix_key(entry.category, suffix)});
  }
  return suffixes;
}

// A table that leads from the pieces of texts to their rows.
struct Pieces {
  std::string_view table;
  std::string_view column;
  std::set<std::string> (*of)(const Entry&);
};
constexpr Pieces gram_table{"search_gram", "gram", grams_in};
constexpr Pieces suffix_table{"search_suffix", "suffix", suffixes_in};

struct Edit {
  Entry before;
  Entry after;
};

void update_pieces(sql::Connection& db, const Pieces& pieces, Kind kind, const std::vector<Edit>& edits) {
  std::vector<Posting> added;
  for (const auto& [before, after] : edits) {
    auto fresh = pieces.of(after);
    std::vector<std::string> stale;
    for (const std::string& piece : pieces.of(before)) {
      if (fresh.erase(piece) == 0) stale.push_back(piece);
    }
    if (!stale.empty()) {
      db.execute(fmt::format("DELETE FROM {} WHERE kind = ? AND subject_id = ? AND {}{}", pieces.table,
                             pieces.column, sql::in(stale)),
                 kind, before.id, stale);
    }
    for (const std::string& piece : fresh) added.push_back({kind, piece, after.id});
  }
  std::ranges::sort(added);
  const std::string columns = sql::columns_of<Posting>({{"piece", pieces.column}, {"id", "subject_id"}});
  for (const auto run : sql::runs_of(added)) {
    // A piece may be there already: release 1 also listed those of a shop's area.
    db.execute(fmt::format("INSERT IGNORE INTO {} {}", pieces.table, sql::values_for(columns, run.size())),
               run);
  }
}

std::vector<Entry> lock_entries(sql::Connection& db, Kind kind, const std::vector<std::int64_t>& ids) {
  std::string rows;
  std::vector<std::string> values;
  for (const std::int64_t id : ids) {
    rows += rows.empty() ? "(?, ?, '')" : ", (?, ?, '')";
    values.insert(values.end(), {boost::describe::enum_to_string(kind, ""), std::to_string(id)});
  }
  db.execute("INSERT INTO search_text (kind, subject_id, name) VALUES " + rows +
                 " ON DUPLICATE KEY UPDATE name = name",
             values);
  return db.query<Entry>(
      "SELECT subject_id, name, category, is_listed FROM search_text WHERE kind = ? AND subject_id" +
          sql::in(ids),
      kind, ids);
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

// A name that has the part twice may come twice.
std::vector<std::int64_t> occurrences(sql::Connection& db, const NameQuery& query, std::int64_t count) {
  const std::string_view start = first_characters(query.part, suffix_characters);
  // No byte of UTF-8 is 0xFF.
  std::string select =
      "SELECT subject_id FROM search_suffix WHERE kind = ? "
      "AND suffix >= CAST(? AS BINARY) AND suffix < CONCAT(CAST(? AS BINARY), X'FF')";
  std::vector<std::string> whole;
  if (start != query.part) {
    select +=
        " AND (SELECT INSTR(name, CAST(? AS BINARY)) FROM search_text "
        "WHERE search_text.kind = ? AND search_text.subject_id = search_suffix.subject_id)";
    whole = {query.part, boost::describe::enum_to_string(query.kind, "")};
  }
  const std::string key = suffix_key(query.category, start);
  return db.query<std::int64_t>(select + " ORDER BY suffix, subject_id DESC LIMIT ?", query.kind, key, key,
                                whole, count);
}

}  // namespace

void update(sql::Connection& db, Kind kind, std::vector<std::int64_t> ids,
            const std::function<std::vector<Entry>()>& read) {
  if (ids.empty()) return;
  std::ranges::sort(ids);
  const auto indexed = lock_entries(db, kind, ids);
  std::map<std::int64_t, Entry> current;
  for (const Entry& entry : read())
    current[entry.id] = {.id = entry.id,
                         .name = fold(entry.name),

                         .category = entry.category,
                         .is_listed = entry.is_listed};

  std::vector<Edit> edits;
  for (const Entry& before : indexed) {
    const Entry& now = current[before.id];
    if (now.id == 0) {
      db.execute("DELETE FROM search_text WHERE kind = ? AND subject_id = ?", kind, before.id);
    } else if (now.name != before.name || now.category != before.category ||
               now.is_listed != before.is_listed) {
      db.execute(
          "UPDATE search_text SET name = ?, category = ?, is_listed = ? WHERE kind = ? AND subject_id = ?",
          now.name, now.category, now.is_listed, kind, now.id);
    }
    edits.push_back({before, now});
  }
  if (kind != Kind::user) update_pieces(db, gram_table, kind, edits);
  if (kind != Kind::blog) update_pieces(db, suffix_table, kind, edits);
}

bool remove_some(sql::Connection& db, Kind kind) {
  return db.execute("DELETE FROM search_gram WHERE kind = ? LIMIT 5000", kind).matched_rows > 0 ||
         db.execute("DELETE FROM search_text WHERE kind = ? LIMIT 5000", kind).matched_rows > 0;
}

std::vector<std::int64_t> find(sql::Connection& db, const Query& query, Page page) {
  std::set<std::string> grams;
  std::string conditions;
  for (const std::string& part : query.parts) {
    grams.merge(grams_to_seek(part));
    conditions += " AND INSTR(name, CAST(? AS BINARY))";
  }
  return db.query<std::int64_t>(
      "SELECT search_gram.subject_id FROM search_gram STRAIGHT_JOIN search_text "
      "ON search_text.kind = search_gram.kind AND search_text.subject_id = search_gram.subject_id "
      "WHERE search_gram.kind = ? AND gram = ? AND is_listed" +
          conditions + " ORDER BY search_gram.subject_id" + (query.kind == Kind::shop ? "" : " DESC") +
          " LIMIT ? OFFSET ?",
      query.kind, rarest(db, query.kind, grams), query.parts, page.count, page.skip);
}

std::vector<std::int64_t> find_by_name(sql::Connection& db, const NameQuery& query, std::int64_t count) {
  for (std::int64_t limit = count + (count / 8);; limit *= 2) {
    auto ids = occurrences(db, query, limit);
    const bool is_all = std::ssize(ids) < limit;
    std::set<std::int64_t> seen;
    std::erase_if(ids, [&](std::int64_t id) { return !seen.insert(id).second; });
    if (is_all || std::ssize(ids) >= count) return Page{0, count}.of(ids);
  }
}

sql::Found page_by_name(sql::Connection& db, const NameQuery& query, Page page,
                        std::optional<std::int64_t> first) {
  constexpr std::int64_t matches_ahead = 100;
  const std::int64_t sought = sql::Total::rows_to_seek(page, matches_ahead);
  std::vector<std::int64_t> ids = find_by_name(db, query, sought);
  if (first) {
    std::erase(ids, *first);
    ids.insert(ids.begin(), *first);
  }
  return {sql::Total::of(std::ssize(ids), sought), page.of(ids)};
}

}  // namespace linli::text_index
