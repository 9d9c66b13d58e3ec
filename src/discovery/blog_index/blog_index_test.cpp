#include <gmock/gmock.h>

#include <random>

#include "common/text_index/index.hpp"
#include "discovery/blog_index/index.hpp"
#include "social/blogs/store.hpp"
#include "support/platform_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class BlogIndex : public PlatformTest {
 protected:
  void write(std::int64_t id, const std::string& title, const std::string& text) {
    db.execute("DELETE FROM blog WHERE id = ?", id);
    blogs::store::insert(db, {.id = {id}, .title = title}, text);
    db.execute("DELETE FROM like_tally");
  }
  void index(const std::vector<std::int64_t>& ids) {
    for (std::span rest(ids); !rest.empty();) rest = rest.subspan(blog_index::update_some(db, rest));
  }
  std::vector<std::int64_t> found(const std::string& typed) {
    return list_of(blog_index::find(db, {.typed = typed, .words = runs_in(typed), .page = {0, 100}}).page,
                   &BlogId::value);
  }

  sql::Connection db = connect();
};

TEST_F(BlogIndex, EqualsAScanAfterSeededEditsInBlocksFarApart) {
  const std::vector<std::string> characters{"火", "锅", "店", "面", "，"};
  std::minstd_rand dice{6};
  const auto random_text = [&] {
    std::string text;
    for (auto left = 1 + (dice() % 8); left > 0; --left) text += characters[dice() % characters.size()];
    return text;
  };
  const std::vector<std::int64_t> ids{
      1, 2, 127, 128, 129, 256, 16383, 16384, 16385, 40000, 1'000'000'000'000};
  std::map<std::int64_t, std::pair<std::string, std::string>, std::greater<>> written;
  for (int round = 0; round < 8; ++round) {
    for (const std::int64_t id : ids) {
      written[id] = {random_text(), random_text()};
      write(id, written[id].first, written[id].second);
    }
    index(ids);
    for (const std::string pair : {"火锅", "锅火", "面面", "店火"}) {
      std::vector<std::int64_t> by_title;
      std::vector<std::int64_t> by_text;
      for (const auto& [id, blog] : written) {
        if (blog.first.contains(pair) || blog.second.contains(pair))
          (blog.first.contains(pair) ? by_title : by_text).push_back(id);
      }
      by_title.insert(by_title.end(), by_text.begin(), by_text.end());
      ASSERT_EQ(found(pair), by_title) << pair;
    }
  }
  db.execute("DELETE FROM blog");
  index(ids);
  EXPECT_EQ(count("blog_gram") + count("blog_indexed"), 0);
}

TEST_F(BlogIndex, FindsTheEndOfALongTextAndTheStartOfALatinWord) {
  write(1, "臺南", std::string(19'000, 'x') + " Noodles和擔仔麵🍜");
  index({1});
  for (const char* typed : {"担仔面", "NOODLE", "台", "台南 noodles", "仔面🍜"})
    EXPECT_THAT(found(typed), ElementsAre(1)) << typed;
  for (const char* typed : {"oodle", "台北", "台南 rice"}) EXPECT_THAT(found(typed), IsEmpty()) << typed;
}

TEST_F(BlogIndex, TitlesOfTheOldIndexAreFoundAllThroughTheRebuild) {
  std::vector<text_index::Entry> titles;
  for (std::int64_t id = 1; id <= 7; ++id) {
    write(id, "火锅", "毛肚");
    titles.push_back({id, "火锅"});
  }
  text_index::update(db, text_index::Kind::blog, list_of(titles, &text_index::Entry::id),
                     [&] { return titles; });
  db.execute("INSERT INTO site_fact VALUES ('blogs_to_index_below', 8)");
  EXPECT_THAT(found("毛肚"), IsEmpty());
  int steps = 0;
  do {
    EXPECT_THAT(found("火锅"), ElementsAre(7, 6, 5, 4, 3, 2, 1)) << steps;
    ++steps;
  } while (blog_index::rebuild_some(db, Time()));
  EXPECT_GT(steps, 3);
  EXPECT_EQ(found("毛肚").size(), 7);
  EXPECT_EQ(count("search_gram") + count("search_text"), 0);
}

}  // namespace
}  // namespace linli::test
