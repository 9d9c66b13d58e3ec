#include "discovery/trending/store.hpp"

namespace linli::trending::store {

Ranking ranking_of(sql::Connection& db, std::int64_t hours) {
  return db.query<Place>(
      "SELECT blog_id, visitors FROM trending_blog WHERE hours = ? ORDER BY visitors DESC, blog_id DESC",
      hours);
}

void replace(sql::Connection& db, std::int64_t hours, const Ranking& ranking) {
  db.execute("DELETE FROM trending_blog WHERE hours = ?", hours);
  for (const Place& place : ranking)
    db.execute("INSERT INTO trending_blog (hours, blog_id, visitors) VALUES (?, ?, ?)", hours, place);
}

}  // namespace linli::trending::store
