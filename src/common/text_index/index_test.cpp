#include <gmock/gmock.h>

#include <random>

#include "common/text_index/index.hpp"
#include "core/fold.hpp"
#include "support/platform_fixture.hpp"

namespace linli::test {
namespace {

class TextIndex : public PlatformTest {
 protected:
  void index(const std::vector<text_index::Entry>& entries) {
    text_index::update(db, text_index::Kind::blog, list_of(entries, &text_index::Entry::id),
                       [&] { return entries; });
  }
  std::int64_t rows_read() {
    std::int64_t sum = 0;
    const sql::Outcome counters = db.execute("SHOW SESSION STATUS LIKE 'Handler_read%'");
    for (const sql::Row& row : counters.rows) sum += sql::integer_from(row.at(1));
    return sum;
  }
  std::string random_title(std::size_t longest) {
    constexpr std::array letters{"火", "锅", "店", "a", "B", " ", "%", "🍜", "🍣"};
    std::string text;
    for (auto left = 1 + (dice() % longest); left > 0; --left) text += letters.at(dice() % letters.size());
    return text;
  }

  std::minstd_rand dice{6};
  sql::Connection db = connect();
};

TEST_F(TextIndex, TheIndexEqualsAScanAfterSeededEdits) {
  std::vector<text_index::Entry> entries(100);
  for (int round = 0; round < 3; ++round) {
    for (std::int64_t id = 1; id <= 100; ++id) entries[id - 1] = {id, random_title(12)};
    index(entries);
  }
  for (int round = 0; round < 300; ++round) {
    const std::string part = fold(random_title(4));
    if (part.empty()) continue;
    std::vector<std::int64_t> expected;
    for (const text_index::Entry& entry : entries) {
      if (fold(entry.name).contains(part)) expected.insert(expected.begin(), entry.id);
    }
    ASSERT_EQ(text_index::find(db, {text_index::Kind::blog, {part}}, {0, 100}), expected) << part;
  }
}

TEST_F(TextIndex, AQueryReadsFewRowsWhetherItsTextIsCommonOrRare) {
  std::vector<text_index::Entry> entries;
  for (std::int64_t id = 1; id <= 4000; ++id) entries.push_back({id, id == 7 ? "火锅王" : "火锅店"});
  index(entries);
  for (const char* part : {"火", "火锅店", "火锅王", "火锅城"}) {
    const std::int64_t before = rows_read();
    text_index::find(db, {text_index::Kind::blog, {part}}, {0, 10});
    EXPECT_LT(rows_read() - before, 1000) << part;
  }
}

}  // namespace
}  // namespace linli::test
