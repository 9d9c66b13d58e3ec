#include <set>

#include "support/open_writes.hpp"
#include "support/site_fixture.hpp"

namespace linli::test {
namespace {

const OpenWrites flash_sale_writes{"PUT /voucher/{id}/alert", "POST /voucher-order/seckill/{id}"};

class Selling : public SiteTest {
 protected:
  Reply publish(std::int64_t shop, const std::string& terms) {
    return client.post(
        "/voucher/seckill", admin(),
        fmt::format(R"({{"shopId":{},"title":"券","payValue":1,"actualValue":2,{}}})", shop, terms));
  }

  bool stored(std::int64_t orders) {
    return eventually([&] { return count("voucher_order") == orders; });
  }
};

TEST_F(Selling, AThousandRaceForAHundredWhileOneSendsTwoHundred) {
  const std::int64_t sale = new_sale(100);
  const std::string greedy = log_in("13800000000");
  std::vector<Call> calls;
  for (const std::string& token : crowd(1000)) {
    if (calls.size() % 6 == 0) calls.push_back(Client::purchase(sale, greedy));
    calls.push_back(Client::purchase(sale, token));
  }
  ASSERT_EQ(calls.size(), 1200);

  const auto replies = client.at_once(calls);
  std::set<std::int64_t> told_yes;
  for (const Reply& reply : replies) {
    if (reply.code() == "ok") told_yes.insert(std::stoll(reply.text()));
  }
  auto codes = count_codes(replies);
  EXPECT_EQ(codes["ok"], 100);
  EXPECT_EQ(codes["sold_out"] + codes["already_ordered"], 1100);

  ASSERT_TRUE(stored(100));
  sql::Connection db = connect();
  EXPECT_THAT(db.query<std::int64_t>("SELECT id FROM voucher_order WHERE status = 'reserved' ORDER BY id"),
              testing::ElementsAreArray(told_yes));
  EXPECT_EQ(db.query_one<int>("SELECT COUNT(DISTINCT user_id) FROM voucher_order"), 100);
  EXPECT_EQ(db.query_one<int>("SELECT stock FROM flash_sale"), 0);
}

TEST_F(Selling, OneUserGetsOneAcrossProcesses) {
  const Peer peer(site.settings);
  const Call purchase = Client::purchase(new_sale(50), log_in("13800000000"));
  std::map<std::string, int> there;
  std::map<std::string, int> here;
  {
    const std::jthread other([&] { there = count_codes(peer.client.at_once(std::vector(100, purchase))); });
    here = count_codes(client.at_once(std::vector(100, purchase)));
  }
  EXPECT_EQ(here["ok"] + there["ok"], 1);
  EXPECT_EQ(here["already_ordered"] + there["already_ordered"], 199);
}

TEST_F(Selling, RepeatsUseUpNoStock) {
  const std::int64_t sale = new_sale(2);
  const auto tokens = crowd(3);
  for (int i = 0; i < 5; ++i)
    EXPECT_EQ(client.buy(sale, tokens[0]).code(), i == 0 ? "ok" : "already_ordered");
  EXPECT_EQ(client.buy(sale, tokens[1]).code(), "ok");
  EXPECT_EQ(client.buy(sale, tokens[2]).code(), "sold_out");
  EXPECT_TRUE(stored(2));
}

TEST_F(Selling, OnlyAFlashSaleCanBeBoughtAndOnlyWithALogin) {
  const std::string token = log_in("13800000000");
  const std::int64_t sale = new_sale(1);
  const std::int64_t plain =
      client.post("/voucher", admin(), R"({"shopId":1,"title":"券","payValue":1,"actualValue":2})").number();
  EXPECT_EQ(client.buy(plain, token).code(), "not_found");
  EXPECT_EQ(client.buy(sale, "").status, 401);
  EXPECT_EQ(client.buy(plain + 1, token).code(), "not_found");
  EXPECT_EQ(client.buy(new_sale(1), token).code(), "ok");
}

TEST_F(Selling, TheWindowIsOnTheSitesClock) {
  const Time ten_in_beijing = Zone().parse("2031-05-01T02:00:00").value();
  site.clock.set(ten_in_beijing - 1min);
  const std::int64_t sale =
      publish(new_shop(), R"("stock":9,"beginTime":"2031-05-01 10:00:00","endTime":"2031-05-01T03:00:00Z")")
          .number();
  const Json listed = client.get("/voucher/list/1").data().at(0);
  EXPECT_EQ(listed.at("beginTime"), "2031-05-01T10:00:00");
  EXPECT_EQ(listed.at("endTime"), "2031-05-01T11:00:00");

  const auto tokens = crowd(2);
  Connection one_thread(client.port);
  EXPECT_EQ(one_thread.call(Client::purchase(sale, tokens[0])).code(), "sale_not_started");
  site.clock.set(ten_in_beijing);
  EXPECT_EQ(one_thread.call(Client::purchase(sale, tokens[0])).code(), "ok");
  site.clock.set(ten_in_beijing + 1h);
  EXPECT_EQ(one_thread.call(Client::purchase(sale, tokens[1])).code(), "sale_ended");
}

TEST_F(Selling, AWithdrawnSaleSellsNothing) {
  const std::int64_t sale =
      publish(new_shop(),
              R"("status":2,"stock":1,"beginTime":"2020-01-01T00:00","endTime":"2090-01-01T00:00")")
          .number();
  const std::string token = log_in("13800000000");
  EXPECT_EQ(client.buy(sale, token).code(), "sale_ended");
  worker.loop.run(worker.sales.repair({sale}));
  EXPECT_EQ(client.buy(sale, token).code(), "sale_ended");
}

TEST_F(Selling, ABadSaleIsRefusedByField) {
  const std::int64_t shop = new_shop();
  const std::vector<std::pair<std::string, std::string>> faults{
      {"stock", R"("stock":-1,"beginTime":"2031-01-01T10:00","endTime":"2031-01-01T11:00")"},
      {"beginTime", R"("stock":1,"endTime":"2031-01-01T11:00")"},
      {"beginTime", R"("stock":1,"beginTime":"2031-02-30T10:00","endTime":"2031-03-09T11:00")"},
      {"endTime", R"("stock":1,"beginTime":"2031-01-01T10:00","endTime":"2031-01-01T09:00")"}};
  for (const auto& [field, terms] : faults) {
    EXPECT_THAT(publish(shop, terms).message(), testing::StartsWith(field + " "));
  }
  EXPECT_EQ(
      publish(shop + 1, R"("stock":1,"beginTime":"2031-01-01T10:00","endTime":"2031-01-01T11:00")").code(),
      "not_found");
  EXPECT_EQ(count("voucher"), 0);
}

TEST_F(Selling, AnOrderIsQueuedThenReservedAndOnlyItsBuyerSeesIt) {
  const std::int64_t sale = new_sale(5);
  const auto tokens = crowd(2);
  const std::string earlier = client.buy(new_sale(1), tokens[0]).text();
  ASSERT_TRUE(eventually([&] { return status_of(earlier, tokens[0]) == "reserved"; }));

  sql::Connection blocker = connect();
  blocker.execute_plain("BEGIN");
  flash_sale::store::lock(blocker, {sale});
  const std::string order = client.buy(sale, tokens[0]).text();
  const Json queued = client.get("/voucher-order/" + order, tokens[0]).data();
  EXPECT_EQ(queued.at("status"), "queued");
  EXPECT_EQ(queued.at("voucherId"), sale);
  EXPECT_EQ(queued.at("payValue"), 500);
  const Json mine = client.get("/voucher-order/of/me?current=0", tokens[0]).data();
  EXPECT_EQ(mine.as_array().size(), 2);
  EXPECT_EQ(std::ranges::count(mine.as_array(), queued), 1);

  blocker.execute_plain("COMMIT");
  EXPECT_TRUE(eventually([&] { return status_of(order, tokens[0]) == "reserved"; }));
  EXPECT_EQ(status_of(order, tokens[1]), "not_found");
  EXPECT_EQ(client.get("/voucher-order/of/me", tokens[1]).data(), parse_json("[]"));
  EXPECT_EQ(status_of("123456789012345678", tokens[0]), "failed");
}

TEST_F(Selling, MyOrdersComeInPagesNewestFirst) {
  const std::string token = log_in("13800000000");
  new_sale(1);
  connect().execute_plain(
      "INSERT INTO voucher_order (id, user_id, voucher_id, status, is_flash, pay_value, created_at) "
      "SELECT seq, account.id, 1, 'paid', FALSE, 1, NOW() FROM " +
      sequence_to(60) + ", account WHERE NOT is_admin");
  const auto page = [&](const std::string& query) {
    return client.get("/voucher-order/of/me" + query, token).data().as_array();
  };
  EXPECT_EQ(page("").size(), 10);
  EXPECT_EQ(page("?&current=").at(0).at("id"), "60");
  EXPECT_EQ(page("?current=2").at(0).at("id"), "50");
  EXPECT_EQ(page("?current=7").size(), 0);
  EXPECT_EQ(page("?size=1000").size(), 50);
}

}  // namespace
}  // namespace linli::test
