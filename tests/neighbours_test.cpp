// What one person may take of the site.

#include <gmock/gmock.h>

#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using Codes = std::map<std::string, int>;

class Neighbours : public TradeTest {
 protected:
  Neighbours()
      : TradeTest(settings_with([](auto& settings) {
          settings.comments_per_user_per_day = 12;
          settings.reviews_per_user_per_day = 3;
        })) {}

  Codes burst(std::size_t size, const Call& call) const {
    return count_codes(client.at_once(std::vector(size, call)));
  }

  // Follows `after` to the end of a list.
  std::vector<std::int64_t> all_of(const std::string& list) const {
    std::vector<std::int64_t> ids;
    for (std::string after;; after = fmt::format("&after={}", ids.back())) {
      const auto page = ids_in(client.get(list + after).data());
      if (page.empty()) return ids;
      ids.insert(ids.end(), page.begin(), page.end());
    }
  }
};

TEST_F(Neighbours, BlogsCommentsAndReviewsComeFromAnAllowanceThatRefillsOverTheDay) {
  const Call blog{"POST", "/blog", ann.token, R"({"title":"题","content":"文","shopId":1})"};
  EXPECT_EQ(burst(110, blog), (Codes{{"ok", 100}, {"too_many_blogs", 10}}));
  EXPECT_EQ(burst(15, {"POST", "/blog-comments", ann.token, R"({"blogId":1,"content":"评"})"}),
            (Codes{{"ok", 12}, {"too_many_comments", 3}}));
  EXPECT_EQ(burst(5, {"POST", "/review", ann.token, R"({"shopId":1,"stars":5})"}),
            (Codes{{"ok", 3}, {"too_many_reviews", 2}}));
  EXPECT_GT(post(bob), 0);
  pass(30min);
  EXPECT_EQ(burst(5, blog), (Codes{{"ok", 2}, {"too_many_blogs", 3}}));
}

TEST_F(Neighbours, AShopWithManySalesFloodsNeitherTheListNorItsSubscribers) {
  client.put("/shop/1/subscription", ann.token, "");
  for (int i = 0; i < 15; ++i) new_sale(1, shop);
  const std::int64_t others = new_sale(1, other_shop);
  wait_for_events();
  EXPECT_EQ(ids_in(client.get("/sale/list").data()).at(5), others);
  EXPECT_EQ(told(ann).size(), 10);
  EXPECT_EQ(client.get("/subscriptions/news?size=50", ann.token).data().as_array().size(), 15);
}

TEST_F(Neighbours, NoListGivesAPageBeyondItsReach) {
  const Json paths = parse_json(client.get("/openapi.json").body).at("paths");
  int lists = 0;
  for (const auto& [path, methods] : paths.as_object()) {
    const Json* get = methods.as_object().if_contains("get");
    if (get == nullptr || !testing::PrintToString(*get).contains(R"("name":"current")")) continue;
    std::string target(path);
    if (const auto place = target.find("{id}"); place != std::string::npos) target.replace(place, 4, "1");
    EXPECT_EQ(
        client
            .get(
                target +
                    "?current=1000000&id=1&typeId=1&shopId=1&q=1&from=2020-01-01&to=2020-01-01&figure=sold&x=1&y=1",
                boss)
            .code(),
        "page_too_deep")
        << path;
    ++lists;
  }
  EXPECT_GT(lists, 25);
  EXPECT_EQ(client.get("/blog/of/follow?offset=1000000", ann.token).code(), "invalid_field");
}

TEST_F(Neighbours, LongListsAreReadToTheirEndWithAfter) {
  post(ann);
  sql::Connection db = connect();
  for (const char* parent : {"NULL", "1"}) {
    db.execute_plain(fmt::format(
        "INSERT INTO blog_comment (blog_id, user_id, parent_id, content, replies, created_at, is_hidden) "
        "SELECT 1, 1, {}, '评', 0, NOW(), seq % 10 = 0 FROM {}",
        parent, sequence_to(300)));
  }
  db.execute_plain(fmt::format(
      "INSERT INTO review (shop_id, user_id, stars, text, images, created_at, updated_at, is_hidden) "
      "SELECT 1, seq, 5, '', '', NOW(), NOW(), seq % 10 = 0 FROM {}",
      sequence_to(300)));
  for (const std::string list : {"/blog-comments/of/blog?id=1&size=50", "/blog-comments/1/replies?size=50",
                                 "/review/of/shop?id=1&size=50"}) {
    const auto ids = all_of(list);
    EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), 270) << list;
    EXPECT_EQ(ids_in(client.get(list + "&current=6").data()), std::vector(ids.begin() + 250, ids.end()))
        << list;
  }
}

}  // namespace
}  // namespace linli::test
