#include "discovery/blog_index/postings.hpp"

#include <array>
#include <map>

#include "core/lists.hpp"
#include "core/page.hpp"
#include "discovery/blog_index/packed_row.hpp"
#include "platform/crypto/digest.hpp"

namespace linli::blog_index::postings {
namespace {

using packed_row::Place;

constexpr std::int64_t block_size = 1 << 14;
constexpr std::int64_t rows_per_block = 8191;  // A prime, which spreads the grams evenly.

std::int64_t block_of(std::int64_t blog) {
  return blog / block_size;
}

// These two together tell the gram.
std::int64_t bucket_of(Gram gram) {
  return gram % rows_per_block;
}

packed_row::Tag tag_of(Gram gram) {
  return static_cast<packed_row::Tag>(gram / rows_per_block);
}

struct Row {
  std::int64_t block = 0;
  std::int64_t bucket = 0;
  std::string lists;
};
BOOST_DESCRIBE_STRUCT(Row, (), (block, bucket, lists))

using Numbers = std::span<const std::int64_t>;
using Rows = std::map<std::pair<std::int64_t, std::int64_t>, std::string>;

Rows read_rows(sql::Connection& db, Numbers blocks, Numbers buckets) {
  Rows rows;
  for (Row& row : db.query<Row>("SELECT block, bucket, lists FROM blog_gram WHERE block" + sql::in(blocks) +
                                    " AND bucket" + sql::in(buckets),
                                blocks, buckets))
    rows[{row.block, row.bucket}] = std::move(row.lists);
  return rows;
}

void write_rows(sql::Connection& db, const Rows& rows) {
  std::vector<Row> filled;
  for (const auto& [key, lists] : rows) {
    if (lists.empty()) {
      db.execute("DELETE FROM blog_gram WHERE block = ? AND bucket = ?", key.first, key.second);
    } else {
      filled.push_back({key.first, key.second, crypto::to_hex(lists)});  // A statement's texts must be UTF-8.
    }
  }
  for (const auto run : sql::runs_of(filled)) {
    std::string insert = "INSERT INTO blog_gram (block, bucket, lists) VALUES (?, ?, UNHEX(?))";
    for (std::size_t count = 1; count < run.size(); ++count) insert += ", (?, ?, UNHEX(?))";
    db.execute(insert + " ON DUPLICATE KEY UPDATE lists = VALUES(lists)", run);
  }
}

std::string changed(std::string_view row, const std::vector<Change>& changes) {
  packed_row::Lists lists = packed_row::unpack(row);
  for (const Change& change : changes) {
    std::vector<Place>& places = lists[tag_of(change.gram)];
    const auto place = static_cast<Place>(change.blog % block_size);
    const auto at = std::ranges::lower_bound(places, place);
    const bool was_there = at != places.end() && *at == place;
    if (was_there == change.is_there) continue;
    if (was_there) {
      places.erase(at);
    } else {
      places.insert(at, place);
    }
  }
  return packed_row::pack(lists);
}

// The next few to read, newest first. Imported ids may lie far apart, so it skips what is empty.
std::vector<std::int64_t> blocks_below(sql::Connection& db, std::int64_t block, std::int64_t count) {
  const auto next = db.query_one<std::int64_t>(
      "SELECT block FROM blog_gram WHERE block < ? ORDER BY block DESC LIMIT 1", block);
  std::vector<std::int64_t> blocks;
  for (std::int64_t back = 0; next && back < count; ++back) blocks.push_back(*next - back);
  return blocks;
}

// Newest first.
std::vector<std::int64_t> blogs_with(const std::vector<Gram>& grams, std::size_t needed, std::int64_t block,
                                     Rows& rows) {
  std::array<std::uint8_t, block_size> grams_had{};
  std::vector<std::int64_t> blogs;
  for (const Gram gram : grams) {
    for (const Place place : packed_row::places_of(tag_of(gram), rows[{block, bucket_of(gram)}])) {
      if (++grams_had.at(place) == needed) blogs.push_back((block * block_size) + place);
    }
  }
  std::ranges::sort(blogs, std::greater());
  return blogs;
}

}  // namespace

void apply(sql::Connection& db, const std::vector<Change>& changes) {
  std::map<std::int64_t, std::map<std::int64_t, std::vector<Change>>> by_block_and_bucket;
  for (const Change& change : changes)
    by_block_and_bucket[block_of(change.blog)][bucket_of(change.gram)].push_back(change);

  for (const auto& [block, by_bucket] : by_block_and_bucket) {
    const auto buckets = list_of(by_bucket, [](const auto& entry) { return entry.first; });
    for (const Numbers some : sql::runs_of(buckets, 256)) {
      Rows rows = read_rows(db, {&block, 1}, some);
      for (const std::int64_t bucket : some)
        rows[{block, bucket}] = changed(rows[{block, bucket}], by_bucket.at(bucket));
      write_rows(db, rows);
    }
  }
}

std::vector<std::int64_t> newest_with(sql::Connection& db, const std::vector<Gram>& grams, std::size_t needed,
                                      std::int64_t count) {
  const auto buckets = list_of(grams, bucket_of);
  std::vector<std::int64_t> found;
  // Common words fill a page from the first few blocks, and rare ones have short rows.
  for (auto blocks = blocks_below(db, std::numeric_limits<std::int64_t>::max(), 2); !blocks.empty();
       blocks = blocks_below(db, blocks.back(), 20)) {
    Rows rows = read_rows(db, blocks, buckets);
    for (const std::int64_t block : blocks) {
      std::ranges::copy(blogs_with(grams, needed, block, rows), std::back_inserter(found));
      if (std::ssize(found) >= count) return Page{0, count}.of(found);
    }
  }
  return found;
}

}  // namespace linli::blog_index::postings
