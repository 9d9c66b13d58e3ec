#include "platform/sql/facts.hpp"

namespace linli::sql::facts {

bool exists(Connection& db, std::string_view name) {
  return db.query_one<bool>("SELECT 1 FROM site_fact WHERE name = ?", name).has_value();
}

std::optional<std::string> value_of(Connection& db, std::string_view name) {
  return db.query_one<std::string>("SELECT value FROM site_fact WHERE name = ? AND value IS NOT NULL", name);
}

bool add(Connection& db, std::string_view name, const std::optional<std::string>& value) {
  return db.execute("INSERT IGNORE INTO site_fact (name, value) VALUES (?, ?)", name, value).matched_rows > 0;
}

void set(Connection& db, std::string_view name, const std::optional<std::string>& value) {
  db.execute("INSERT INTO site_fact (name, value) VALUES (?, ?) ON DUPLICATE KEY UPDATE value = ?", name,
             value, value);
}

bool try_lock(Connection& db, std::string_view name) {
  return db.query_one<bool>("SELECT 1 FROM site_fact WHERE name = ? FOR UPDATE SKIP LOCKED", name)
      .has_value();
}

}  // namespace linli::sql::facts
