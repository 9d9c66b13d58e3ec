#pragma once

#include "discovery/blog_index/grams.hpp"
#include "platform/sql/connection.hpp"

// Which blogs have which grams. Blogs are taken in blocks of 16,384 consecutive ids, and a gram has one row
// in each block, so a query reads a few rows however common its grams are. Most grams are rare, so many share
// a row.
namespace linli::blog_index::postings {

struct Change {
  std::int64_t blog = 0;
  Gram gram = 0;
  bool is_there = false;
};

// Within the caller's transaction, which must be the only one that does this.
void apply(sql::Connection& db, const std::vector<Change>& changes);

// The newest `count` blogs that have at least `needed` of the grams.
std::vector<std::int64_t> newest_with(sql::Connection& db, const std::vector<Gram>& grams, std::size_t needed,
                                      std::int64_t count);

}  // namespace linli::blog_index::postings
