#pragma once

#include <fmt/format.h>

#include "core/lists.hpp"
#include "platform/sql/listing.hpp"

// A page of a large table is made in two steps: its ids are found in an index, and only they are then joined
// to the rest of their rows.
namespace linli::sql {

struct Found : Total {
  std::vector<std::int64_t> ids;
};

inline Found page_of(Connection& db, const Listing& listing, Page page) {
  return {listing.total(db, page), list_of(page.of(listing.next(db, page.end())), &Place::id)};
}

struct RowSource {
  std::string columns;
  std::string from;  // The clause. Its first table is the listed one, under the name `listed`.
};

// In the order of the ids.
template <class Item>
std::vector<Item> rows_with(Connection& db, const RowSource& source, const std::vector<std::int64_t>& ids) {
  if (ids.empty()) return {};
  return db.query<Item>(
      fmt::format("SELECT STRAIGHT_JOIN {} {} WHERE listed.id{} ORDER BY FIELD(listed.id, {})",
                  source.columns, source.from, in(ids), placeholders(ids.size())),
      ids, ids);
}

template <class Item>
Table<Item> table_of(Connection& db, const RowSource& source, const Found& found) {
  return {static_cast<const Total&>(found), rows_with<Item>(db, source, found.ids)};
}

}  // namespace linli::sql
