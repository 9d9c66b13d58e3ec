#pragma once

#include "discovery/blog_index/grams.hpp"
#include "platform/sql/connection.hpp"

// Which blogs have which grams. One row lists a gram's blogs among 16,384 consecutive ids, so a query reads a
// few rows for each such block, however common its grams are.
namespace linli::blog_index::postings {

struct Posting {
  std::int64_t blog = 0;
  Gram gram = 0;
};

// These join the caller's transaction. A posting must be added only if it is not there.
void add(sql::Connection& db, std::vector<Posting> postings);
void remove(sql::Connection& db, std::vector<Posting> postings);

class Reader {
 public:
  explicit Reader(sql::Connection& db);

  // The newest `count` blogs that have at least `needed` of the grams.
  std::vector<std::int64_t> newest_with(const std::vector<Gram>& grams, std::size_t needed,
                                        std::int64_t count) const;

 private:
  sql::Connection& db_;
  std::vector<std::int64_t> blocks_;  // Newest first.
};

}  // namespace linli::blog_index::postings
