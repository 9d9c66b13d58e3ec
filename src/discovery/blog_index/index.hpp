#pragma once

#include "core/ids.hpp"
#include "core/page.hpp"
#include "discovery/blog_index/grams.hpp"
#include "platform/sql/connection.hpp"

// Finds blogs by the words of their titles and texts.
namespace linli::blog_index {

// Brings the index into line with the first of these blogs, within the caller's transaction, and returns how
// many those were: at least one. Calls can come twice and in any order.
std::size_t update_some(sql::Connection& db, std::span<const std::int64_t> ids);

// Indexes some of the blogs that were there before this index was, newest first. Returns whether there may be
// more to do.
bool rebuild_some(sql::Connection& db, Time now);

struct Wanted {
  std::string typed;
  std::vector<Letters> words;
  Page page;
  bool takes_closest = false;  // If no blog has all the words.
};

struct Found {
  std::vector<BlogId> page;
  bool are_closest = false;
};

// Those with all the words in their titles come first, and the newest first among each.
Found find(sql::Connection& db, const Wanted& wanted);

}  // namespace linli::blog_index
