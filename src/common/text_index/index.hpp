#pragma once

#include <boost/describe.hpp>
#include <functional>

#include "core/page.hpp"
#include "platform/sql/connection.hpp"
#include "platform/sql/table.hpp"

// Finds any part of a short text through tables of its pieces, which MySQL's own indexes cannot do.
namespace linli::text_index {

// Blogs are here only after an upgrade from release 1, until discovery/blog_index has taken them all over.
BOOST_DEFINE_ENUM_CLASS(Kind, shop, blog, user)

struct Entry {
  std::int64_t id = 0;
  std::string name;

  std::int64_t category = 0;  // A shop's type. Zero is none.
  bool is_listed = true;      // Otherwise it is found only by name, as admins search.
};
BOOST_DESCRIBE_STRUCT(Entry, (), (id, name, category, is_listed))

// Brings the index into line with these rows, within the caller's transaction. `read` gives those that can be
// found. It is called under a lock, so calls can come twice and in any order.
void update(sql::Connection& db, Kind kind, std::vector<std::int64_t> ids,
            const std::function<std::vector<Entry>()>& read);

// Returns false if there were none of that kind.
bool remove_some(sql::Connection& db, Kind kind);

struct Query {
  Kind kind{};
  std::vector<std::string> parts;  // Folded and not empty. A row must contain each.
};

// Of shops, oldest first, or of blogs, newest first.
std::vector<std::int64_t> find(sql::Connection& db, const Query& query, Page page);

struct NameQuery {
  Kind kind{};
  std::string part;           // Folded and not empty.
  std::int64_t category = 0;  // Zero is any.
};

// The first shops or users whose name contains the part, in the order of what follows it. It reads no other
// names, where `find` reads all that have one of its grams.
std::vector<std::int64_t> find_by_name(sql::Connection& db, const NameQuery& query, std::int64_t count);

// A page of those. An id that is given comes first, whatever its name.
sql::Found page_by_name(sql::Connection& db, const NameQuery& query, Page page,
                        std::optional<std::int64_t> first = std::nullopt);

}  // namespace linli::text_index
