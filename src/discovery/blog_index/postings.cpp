#include "discovery/blog_index/postings.hpp"

#include <fmt/format.h>
#include <array>
#include <map>

namespace linli::blog_index::postings {
namespace {

constexpr std::int64_t block_size = 1 << 14;

struct Row {
  std::int64_t block = 0;
  Gram gram = 0;
  std::string members;
};
BOOST_DESCRIBE_STRUCT(Row, (), (block, gram, members))

// Only the first byte has its high bit set. So MySQL can take a member out with REPLACE, which can never
// match across two. It is in hex, since a statement's texts must be UTF-8.
std::string member_for(std::int64_t blog) {
  const std::int64_t place = blog % block_size;
  return fmt::format("{:02x}{:02x}", 0x80 | (place >> 7), place & 0x7F);
}

std::size_t place_at(std::string_view members, std::size_t at) {
  return ((members[at] & 0x7F) << 7) | members[at + 1];
}

// In the table's order, which is the order in which everyone locks its rows.
void sort_by_row(std::vector<Posting>& postings) {
  std::ranges::sort(postings, {},
                    [](const Posting& one) { return std::pair(one.blog / block_size, one.gram); });
}

}  // namespace

void add(sql::Connection& db, std::vector<Posting> postings) {
  sort_by_row(postings);
  std::vector<Row> rows;
  for (const auto [blog, gram] : postings) {
    if (rows.empty() || rows.back().block != blog / block_size || rows.back().gram != gram)
      rows.push_back({.block = blog / block_size, .gram = gram});
    rows.back().members += member_for(blog);
  }
  for (const auto run : sql::runs_of(rows, 256)) {
    std::string insert = "INSERT INTO blog_gram (block, gram, members) VALUES ";
    for (const Row& row : run) insert += &row == run.data() ? "(?, ?, UNHEX(?))" : ", (?, ?, UNHEX(?))";
    db.execute(insert + " ON DUPLICATE KEY UPDATE members = CONCAT(members, VALUES(members))", run);
  }
}

void remove(sql::Connection& db, std::vector<Posting> postings) {
  sort_by_row(postings);
  std::map<std::int64_t, std::vector<Gram>> grams_by_blog;
  for (const auto [blog, gram] : postings) grams_by_blog[blog].push_back(gram);
  for (const auto& [blog, grams] : grams_by_blog) {
    for (const auto run : sql::runs_of(grams, 256)) {
      const std::string rows = " WHERE block = ? AND gram" + sql::in(run);
      db.execute("UPDATE blog_gram SET members = REPLACE(members, UNHEX(?), '')" + rows, member_for(blog),
                 blog / block_size, run);
      db.execute("DELETE FROM blog_gram" + rows + " AND LENGTH(members) = 0", blog / block_size, run);
    }
  }
}

Reader::Reader(sql::Connection& db)
    : db_(db), blocks_(db.query<std::int64_t>("SELECT block FROM blog_gram GROUP BY block")) {
  std::ranges::sort(blocks_, std::greater());
}

std::vector<std::int64_t> Reader::newest_with(const std::vector<Gram>& grams, std::size_t needed,
                                              std::int64_t count) const {
  std::vector<std::int64_t> found;
  for (const auto blocks : sql::runs_of(blocks_, 8)) {
    const auto rows = db_.query<Row>("SELECT block, gram, members FROM blog_gram WHERE block" +
                                         sql::in(blocks) + " AND gram" + sql::in(grams),
                                     blocks, grams);
    for (const std::int64_t block : blocks) {
      if (static_cast<std::size_t>(std::ranges::count(rows, block, &Row::block)) < needed) continue;
      std::array<std::uint8_t, block_size> grams_had{};
      for (const Row& row : rows) {
        for (std::size_t at = 0; row.block == block && at < row.members.size(); at += 2)
          ++grams_had[place_at(row.members, at)];
      }
      for (std::int64_t place = block_size - 1; place >= 0; --place) {
        if (grams_had[place] < needed) continue;
        found.push_back((block * block_size) + place);
        if (std::ssize(found) == count) return found;
      }
    }
  }
  return found;
}

}  // namespace linli::blog_index::postings
