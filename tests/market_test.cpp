#include <random>

#include "support/books.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

// What the buyers and the cashier were told, with no look at the database.
struct Receipts {
  std::mutex mutex;
  std::map<std::string, std::int64_t> prices;
  std::set<std::string> paid;
  std::set<std::string> refunded;
  std::multiset<std::string> redeemed;

  template <class Orders>
  std::int64_t worth_of(const Orders& orders) const {
    std::int64_t sum = 0;
    for (const std::string& order : orders) sum += prices.at(order);
    return sum;
  }
};

class Market : public TradeTest, public testing::WithParamInterface<unsigned> {
 protected:
  static constexpr std::int64_t stock = 12;

  // Several threads act for each buyer, so one order's steps race each other.
  void act_at_random(unsigned seed) {
    std::mt19937 dice(seed);
    for (int step = 0; step < 120; ++step) {
      const std::string& buyer = buyers[dice() % buyers.size()];
      const auto deed = dice() % 20;
      if (deed < 4) {
        note_order(client.buy(sale, buyer), 500);
      } else if (deed < 6) {
        note_order(client.post("/voucher-order", buyer, fmt::format(R"({{"voucherId":{}}})", plain)), 800);
      } else if (deed == 6) {
        pass(4min);
      } else if (deed == 7 && dice() % 3 == 0) {
        worker.loop.run(worker.sales.repair({sale}));
      } else {
        take_step(buyer, dice());
      }
    }
  }

  void note_order(const Reply& reply, std::int64_t price) {
    EXPECT_EQ(reply.status, 200) << reply.body;
    const std::scoped_lock lock(receipts.mutex);
    if (reply.code() == "ok") receipts.prices[reply.text()] = price;
  }

  void take_step(const std::string& buyer, std::uint64_t choice) {
    const auto mine = client.get("/voucher-order/of/me?size=2", buyer).data().as_array();
    if (mine.empty()) return;
    const auto& order = mine[choice / 8 % mine.size()].as_object();
    const std::string id(order.at("id").as_string());
    const std::string step =
        std::array{"pay", "pay", "pay", "cancel", "refund", "refund", "redeem", "pay"}[choice % 8];
    if (step == "redeem" && !order.contains("code")) return;

    const Reply reply = step == "redeem"
                            ? client.call(redemption(cashier, order.at("code").as_string().c_str()))
                            : client.post(fmt::format("/voucher-order/{}/{}", id, step), buyer);
    EXPECT_EQ(reply.status, 200) << step << reply.body;
    if (reply.code() != "ok") return;
    const std::scoped_lock lock(receipts.mutex);
    if (step == "pay") receipts.paid.insert(id);
    if (step == "refund") receipts.refunded.insert(id);
    if (step == "redeem") receipts.redeemed.insert(id);
  }

  std::int64_t sum(const std::string& query) const {
    return connect().query_one<std::int64_t>(query).value();
  }

  const std::vector<std::string> buyers = crowd(16);
  const std::int64_t sale = new_sale(stock, shop);
  const std::int64_t plain = new_voucher(R"(,"limitPerUser":2)");
  Receipts receipts;
};

TEST_P(Market, StockAndMoneyAddUpAfterRandomTrade) {
  const Day first_day = site.zone.day_of(site.clock.now());
  client.put(fmt::format("/voucher/{}", sale), owner.token,
             fmt::format(R"({{"title":"券","payValue":500,"actualValue":900{}{}}})",
                         time_member("beginTime", -1h), time_member("endTime", 24h)));
  {
    std::vector<std::jthread> people;
    people.reserve(8);
    for (unsigned i = 0; i < 8; ++i) people.emplace_back([this, i] { act_at_random((GetParam() * 8) + i); });
  }
  pass(17min);
  ASSERT_TRUE(eventually([&] {
    return count("voucher_order WHERE status NOT IN ('unpaid', 'refunding')") ==
               std::ssize(receipts.prices) &&
           count("transfer WHERE state <> 'done'") == 0 && count("payment WHERE state <> 'paid'") == 0 &&
           count("outbox") == 0;
  }));
  for (const char* event : {"pay", "cancel", "expire", "refund", "redeem"}) {
    EXPECT_GT(count(fmt::format("order_change WHERE event = '{}'", event)), 0) << event;
  }

  const std::int64_t held = count("voucher_order WHERE is_flash AND status IN ('paid', 'used')");
  EXPECT_EQ(count("voucher_order WHERE status = 'failed'"), 0);
  EXPECT_EQ(sum("SELECT stock FROM flash_sale"), stock - held);
  EXPECT_EQ(worker.loop.run(worker.sales.stock_of({{sale}})).at({sale}).left, stock - held);
  EXPECT_LE(
      sum("SELECT COALESCE(MAX(units), 0) FROM (SELECT COUNT(*) AS units FROM voucher_order WHERE NOT is_flash "
          "AND status IN ('paid', 'used') GROUP BY user_id) AS each_buyer"),
      2);

  for (const std::string& order : receipts.redeemed) {
    EXPECT_EQ(receipts.redeemed.count(order) + receipts.refunded.count(order), 1) << order;
  }
  // A payment that crossed a cancellation went straight back, and is no sale.
  const std::int64_t crossed = sum("SELECT COALESCE(SUM(amount), 0) FROM transfer WHERE purpose = 'surplus'");
  const Json statement =
      client
          .get(fmt::format("/admin/shops/{}/statement?from={}&to={}", shop, format_day(first_day),
                           format_day(first_day + std::chrono::days{2})),
               owner.token)
          .data();
  EXPECT_EQ(statement.at("sold").at("amount"), receipts.worth_of(receipts.paid) - crossed);
  EXPECT_EQ(statement.at("refunded").at("amount"), receipts.worth_of(receipts.refunded));
  EXPECT_EQ(statement.at("owed").at("amount"), receipts.worth_of(receipts.redeemed));
  EXPECT_EQ(sum("SELECT SUM(amount) FROM payment") - sum("SELECT SUM(amount) FROM transfer"),
            receipts.worth_of(receipts.paid) - crossed - receipts.worth_of(receipts.refunded));
  EXPECT_THAT(faults_in_books(connect()), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Seeds, Market, testing::Values(1, 2));

}  // namespace
}  // namespace linli::test
