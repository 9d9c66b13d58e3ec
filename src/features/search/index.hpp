#pragma once

#include <boost/describe.hpp>
#include <functional>

#include "core/page.hpp"
#include "platform/sql/connection.hpp"

// Finds any part of a short text through a table of its grams, which MySQL's own indexes cannot do.
namespace linli::search {

BOOST_DEFINE_ENUM_CLASS(Kind, shop, blog, user)

struct Entry {
  std::int64_t id = 0;
  std::string name;
  std::string area;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (id, name, area))

// Brings the index into line with these rows, within the caller's transaction. `read` gives those that can be
// found. It is called under a lock, so calls can come twice and in any order.
void update(sql::Connection& db, Kind kind, std::vector<std::int64_t> ids,
            const std::function<std::vector<Entry>()>& read);

struct Query {
  Kind kind{};
  std::vector<std::string> parts;  // Folded and not empty. A row must contain each.
  bool in_area_too = false;
};

// Shops oldest first, the others newest first.
std::vector<std::int64_t> find(sql::Connection& db, const Query& query, Page page);

}  // namespace linli::search
