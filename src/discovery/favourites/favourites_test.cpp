#include <gmock/gmock.h>

#include "support/open_writes.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const OpenWrites favourites_writes{"PUT /favourite/shop/{id}",    "DELETE /favourite/shop/{id}",
                                   "PUT /favourite/voucher/{id}", "DELETE /favourite/voucher/{id}",
                                   "PUT /favourite/blog/{id}",    "DELETE /favourite/blog/{id}"};

class Favourites : public TradeTest {
 protected:
  static Call saving(const Person& saver, std::string_view kind, std::int64_t id) {
    return {"PUT", fmt::format("/favourite/{}/{}", kind, id), saver.token};
  }
  std::string save(const Person& saver, std::string_view kind, std::int64_t id) const {
    return client.call(saving(saver, kind, id)).code();
  }
  std::vector<std::int64_t> saved(const Person& saver, const std::string& kinds) const {
    return ids_in(client.get("/favourite/" + kinds, saver.token).data());
  }
};

TEST_F(Favourites, AreEachPersonsOwnAndTheLatestComesFirst) {
  for (const std::int64_t id : {shop, other_shop, shop}) EXPECT_EQ(save(ann, "shop", id), "ok");
  for (const char* kind : {"shop", "voucher", "blog"}) EXPECT_EQ(save(ann, kind, 99), "not_found");
  client.remove("/favourite/shop/1", bob.token);
  EXPECT_THAT(saved(ann, "shops"), ElementsAre(other_shop, shop));
  EXPECT_THAT(saved(bob, "shops"), IsEmpty());
  EXPECT_EQ(client.get("/favourite/shop/1", ann.token).data(), true);
  EXPECT_EQ(client.get("/favourite/blog/1", ann.token).data(), false);
  client.remove("/favourite/shop/1", ann.token);
  EXPECT_THAT(saved(ann, "shops"), ElementsAre(other_shop));
}

TEST_F(Favourites, LeaveOutWhatIsHiddenWithoutShorteningAPage) {
  const std::array deals{new_voucher(), new_voucher()};
  for (const std::int64_t deal : deals) save(ann, "voucher", deal);
  for (const std::int64_t blog : {post(bob), post(bob)}) save(ann, "blog", blog);
  client.put(fmt::format("/voucher/{}/listed", deals[1]), owner.token, R"({"listed":false})");
  client.put(fmt::format("/voucher/{}/paused", deals[0]), owner.token, R"({"paused":true})");
  client.put("/admin/reports/blog/2", boss, R"({"hidden":true})");
  EXPECT_EQ(client.get("/favourite/vouchers?size=1", ann.token).data().at(0).at("problem"), "sale_paused");
  EXPECT_THAT(saved(ann, "blogs?size=1"), ElementsAre(1));
}

TEST_F(Favourites, FollowAShopThatIsMerged) {
  const std::int64_t duplicate = new_shop();
  save(ann, "shop", duplicate);
  for (const std::int64_t id : {shop, duplicate}) save(bob, "shop", id);
  client.post(fmt::format("/admin/shops/{}/merge", duplicate), boss, R"({"into":1,"reason":"重复"})");
  wait_for_events();
  save(cat, "shop", duplicate);
  for (const Person& saver : {ann, bob, cat}) EXPECT_THAT(saved(saver, "shops"), ElementsAre(shop));
  EXPECT_EQ(count("favourite WHERE subject_id = 1"), 3);
}

TEST_F(Favourites, HaveAnExactLimitInWhichWhatIsGoneTakesNoRoom) {
  sql::Connection db = connect();
  db.execute(fmt::format(
      "INSERT INTO blog (id, shop_id, user_id, title, images, excerpt, comments, created_at, updated_at) "
      "SELECT seq, 1, 1, '', '', '', 0, NOW(), NOW() FROM {}",
      sequence_to(510)));
  db.execute(fmt::format("INSERT INTO favourite (user_id, kind, subject_id) SELECT ?, 'blog', seq FROM {}",
                         sequence_to(499)),
             ann.id);
  std::vector<Call> calls;
  for (std::int64_t id = 501; id <= 506; ++id) calls.push_back(saving(ann, "blog", id));
  EXPECT_EQ(count_codes(client.at_once(calls)),
            (std::map<std::string, int>{{"ok", 1}, {"too_many_favourites", 5}}));
  EXPECT_EQ(save(ann, "blog", 1), "ok");
  db.execute("DELETE FROM blog WHERE id = 1");
  EXPECT_EQ(save(ann, "blog", 510), "ok");
}

}  // namespace
}  // namespace linli::test
