#include "platform/events/dead_letter.hpp"

#include "platform/sql/columns.hpp"

namespace linli::events::dead_letter {
namespace {

const std::string select_letters = "SELECT " + sql::columns_of<Letter>() + " FROM dead_letter ";

}  // namespace

void add(sql::Connection& db, std::string_view topic, std::string_view payload, std::string_view reason) {
  db.execute(
      "INSERT IGNORE INTO dead_letter (topic, digest, payload, reason) VALUES (?, UNHEX(SHA2(?, 256)), ?, ?)",
      topic, payload, payload, reason);
}

std::optional<Letter> find(sql::Connection& db, std::int64_t id) {
  return db.query_one<Letter>(select_letters + "WHERE id = ?", id);
}

std::optional<Letter> take(sql::Connection& db, std::int64_t id) {
  auto letter = db.query_one<Letter>(select_letters + "WHERE id = ? FOR UPDATE", id);
  db.execute("DELETE FROM dead_letter WHERE id = ?", id);
  return letter;
}

void set_reason(sql::Connection& db, std::int64_t id, std::string_view reason) {
  db.execute("UPDATE dead_letter SET reason = ? WHERE id = ?", reason, id);
}

std::vector<Letter> newest(sql::Connection& db, Page page) {
  return db.query<Letter>(select_letters +
                              "JOIN (SELECT id FROM dead_letter ORDER BY id DESC LIMIT ? OFFSET ?) AS page "
                              "USING (id) ORDER BY id DESC",
                          page.count, page.skip);
}

std::int64_t count(sql::Connection& db) {
  return *db.query_one<std::int64_t>("SELECT COUNT(*) FROM dead_letter");
}

sql::Total count_ahead(sql::Connection& db, Page page) {
  return sql::count_ahead(db, "dead_letter", {}, page);
}

}  // namespace linli::events::dead_letter
