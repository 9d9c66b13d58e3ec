#include <gmock/gmock.h>

#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

class Degrading : public SocialTest {
 protected:
  // Goes on with a process that has these settings changed, and no other.
  template <class Change>
  void restart_with(Change change) {
    wait_for_events();
    node.reset();
    app::Settings settings = site.settings;
    settings.threads = 1;
    change(settings);
    client = peer.emplace(settings).client;
  }

  const std::int64_t blog = post(ann);
  const std::int64_t sale = new_sale(10, shop);
  std::optional<Peer> peer;
};

TEST_F(Degrading, WithRedisFrozenShopsAndBlogsAreServedAndTheRestIs503) {
  restart_with([](auto& settings) { settings.redis_timeout_ms = app::Settings().redis_timeout_ms; });
  {
    const Freeze freeze(Server::redis);
    for (const std::string target : {"/shop/1", "/shop/of/type?typeId=1&x=120.15&y=30.33", "/shop-type/list",
                                     "/voucher/list/1", "/blog/1", "/blog/hot"}) {
      EXPECT_EQ(client.get(target, ann.token).code(), "ok") << target;
    }
    EXPECT_EQ(client.buy(sale, ann.token).status, 503);
    EXPECT_EQ(like(ann, blog).status, 503);
    EXPECT_EQ(client.get("/readyz").status, 503);
  }
  EXPECT_TRUE(eventually([&] { return client.buy(sale, bob.token).code() == "ok"; }));
}

TEST_F(Degrading, WithMysqlFrozenTheBreakerOpensAndCachedReadsAndSalesGoOn) {
  restart_with([](auto& settings) { settings.mysql_timeout_seconds = 2; });
  ASSERT_TRUE(
      eventually([&] { return client.get("/blog/1").code() == "ok" && like(ann, blog).code() == "ok"; }));
  {
    const Freeze freeze(Server::mysql);
    const auto is_turned_away_unrun = [&] {
      bool ran = false;
      try {
        thread.run(peer->site.sql.read([&](sql::Connection& db) {
          ran = true;
          db.execute("SELECT 1");
        }));
      } catch (const sql::Failure&) {
        return false;
      } catch (const Unavailable& outage) {
        return !ran && !std::string_view(outage.what()).contains("became free");
      }
      return false;
    };
    EXPECT_TRUE(eventually(is_turned_away_unrun));
    EXPECT_EQ(client.get("/shop/1").code(), "ok");
    EXPECT_EQ(read(blog).at("liked"), 1);
    EXPECT_EQ(client.buy(sale, ann.token).code(), "ok");
    EXPECT_EQ(follow(ann, bob.id).status, 503);
  }
  EXPECT_TRUE(eventually([&] { return follow(ann, bob.id).code() == "ok" && count("voucher_order") == 1; }));
}

TEST_F(Degrading, AFullBacklogHoldsBuyersBackUntilABackgroundProcessWorksItOff) {
  restart_with([](auto& settings) {
    settings.role = "http";
    settings.max_backlog = 2;
  });
  for (const Person& one : {ann, bob}) {
    EXPECT_EQ(client.buy(sale, one.token).code(), "ok");
    EXPECT_EQ(like(one, blog).code(), "ok");
  }
  EXPECT_EQ(client.buy(sale, cat.token).status, 503);
  EXPECT_EQ(like(cat, blog).status, 503);
  EXPECT_EQ(count("voucher_order"), 0);

  app::Settings settings = site.settings;
  settings.role = "background";
  const Peer background(settings);
  EXPECT_EQ(background.client.get("/readyz").status, 200);
  EXPECT_EQ(background.client.get("/shop/1").status, 404);
  EXPECT_TRUE(eventually([&] { return client.buy(sale, cat.token).code() == "ok"; }));
  EXPECT_TRUE(eventually([&] { return like(cat, blog).code() == "ok"; }));
  EXPECT_TRUE(eventually([&] { return count("voucher_order") == 3 && count("blog_like") == 3; }));
}

}  // namespace
}  // namespace linli::test
