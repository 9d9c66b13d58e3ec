#include <random>

#include "support/books.hpp"
#include "support/program.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::int64_t site_bps = 333;

class Ledger : public TradeTest {
 protected:
  explicit Ledger(const std::string& payment = "sandbox")
      : TradeTest(settings_with([&](auto& settings) {
          settings.payment = payment;
          settings.commission_bps = site_bps;
        })) {
    site.clock.set(site.zone.parse("2031-05-01T12:00:00").value());
  }

  Json statement(const std::string& from = "2031-05-01", const std::string& to = "2031-12-31") const {
    return client.get(fmt::format("/admin/shops/{}/statement?from={}&to={}", shop, from, to), owner.token)
        .data();
  }
  Reply correct(const std::string& order, std::string_view step, const std::string& more = "") const {
    return client.post(fmt::format("/admin/orders/{}/{}", order, step), boss,
                       R"({"reason":"弄错了")" + more + "}");
  }
  Reply set_rate(std::int64_t bps) const {
    return client.put("/admin/merchants/1/money", boss,
                      fmt::format(R"({{"commissionBps":{},"reason":"合同"}})", bps));
  }
};

TEST_F(Ledger, AnOrderKeepsTheRateThatItWasPlacedAt) {
  const std::int64_t voucher = new_voucher();
  const std::string at_sites_rate = paid_order(ann, voucher);
  ASSERT_EQ(set_rate(1000).code(), "ok");
  const std::string flash = client.buy(new_sale(1, shop), ann.token).text();
  ASSERT_EQ(ask(ann, flash, "pay").code(), "ok");
  ASSERT_EQ(set_rate(0).code(), "ok");
  for (const std::string& order : {at_sites_rate, flash}) redeem(cashier, code_of(ann, order)).data();

  const Json figures = statement();
  EXPECT_EQ(figures.at("commission"), 26 + 50);
  EXPECT_EQ(figures.at("owed").at("amount"), 1300 - 76);
  EXPECT_EQ(figures.at("balance"), 1300 - 76);
  const Json behind =
      client
          .get(fmt::format("/admin/shops/{}/ledger?from=2031-05-01&to=2031-05-01&figure=commission", shop),
               owner.token)
          .data()
          .at("rows");
  EXPECT_THAT(list_of(behind.as_array(), [](const Json& row) { return row.at("orderId"); }),
              ElementsAre(flash.c_str(), at_sites_rate.c_str()));
}

TEST_F(Ledger, ACorrectionCountsOnItsOwnDayAndLeavesThePast) {
  const std::string order = paid_order(ann, new_voucher());
  redeem(cashier, code_of(ann, order)).data();
  pass(24h);
  ASSERT_EQ(client
                .post(fmt::format("/admin/shops/{}/settlements", shop), boss,
                      R"({"from":"2031-05-01","to":"2031-05-01"})")
                .code(),
            "ok");
  Json past = statement("2031-05-01", "2031-05-01");
  EXPECT_EQ(past.at("balance"), 0);

  ASSERT_EQ(correct(order, "refund").code(), "ok");
  ASSERT_TRUE(becomes(order, "refunded"));
  past.at("balance") = -774;
  EXPECT_EQ(statement("2031-05-01", "2031-05-01"), past);
  const Json today = statement("2031-05-02", "2031-05-02");
  EXPECT_EQ(today.at("redeemed"), parse_json(R"({"count":-1,"amount":-800})"));
  EXPECT_EQ(today.at("refunded"), parse_json(R"({"count":1,"amount":800})"));
  EXPECT_EQ(today.at("commission"), -26);
  EXPECT_THAT(faults_in_books(connect()), IsEmpty());
}

TEST_F(Ledger, TheAuditFindsEveryFigureThatIsTamperedWith) {
  const std::int64_t voucher = new_voucher();
  redeem(cashier, code_of(ann, paid_order(ann, voucher))).data();
  const std::string refunded = paid_order(ann, voucher);
  ask(ann, refunded, "refund");
  ASSERT_TRUE(becomes(refunded, "refunded"));
  pass(24h);
  client.post("/admin/payouts", boss, R"({"to":"2031-05-01"})").number();
  ASSERT_THAT(faults_in_books(connect()), IsEmpty());

  sql::Connection db = connect();
  for (const auto& [table, column] :
       std::vector<std::pair<std::string, std::string>>{{"ledger_entry", "amount"},
                                                        {"ledger_sum", "amount"},
                                                        {"ledger_sum", "units"},
                                                        {"ledger_balance", "amount"},
                                                        {"voucher_order", "pay_value"},
                                                        {"payment", "amount"},
                                                        {"payment", "refunded_outside"},
                                                        {"payment_line", "amount"},
                                                        {"transfer", "amount"},
                                                        {"payout_part", "amount"}}) {
    db.execute(fmt::format("UPDATE {0} SET {1} = {1} + 1", table, column));
    EXPECT_THAT(faults_in_books(connect()), testing::Not(IsEmpty())) << table << "." << column;
    db.execute(fmt::format("UPDATE {0} SET {1} = {1} - 1", table, column));
  }

  EXPECT_EQ(run_linli(on(site.settings, {"audit"})).exit_code, 0);
  db.execute("DELETE FROM ledger_entry WHERE kind = 'commission'");
  const Finished audit = run_linli(on(site.settings, {"audit"}));
  EXPECT_EQ(audit.exit_code, 1);
  EXPECT_THAT(audit.output, HasSubstr("the ledger has 0 fen of commission, and the order 26"));
}

// Plays random lives of orders, and keeps its own count of what each side must end up with.
class RandomLives : public testing::WithParamInterface<const char*>, public Ledger {
 protected:
  RandomLives() : Ledger(GetParam()) {}

  struct Life {
    std::string id;
    std::int64_t price = 0;
    std::int64_t uses = 0;
    std::int64_t bps = 0;
    std::int64_t visits = 0;
    bool is_paid = false;
    bool is_refunded = false;
  };

  Life begin_life() {
    constexpr std::array prices{1, 2, 7, 101, 999, 12'345};
    constexpr std::array visits{1, 1, 3, 7};
    Life life{.price = prices.at(dice() % prices.size()),
              .uses = visits.at(dice() % visits.size()),
              .bps = static_cast<std::int64_t>(dice() % 10'001)};
    set_rate(life.bps);
    const std::int64_t voucher =
        client
            .post("/voucher", owner.token,
                  fmt::format(R"({{"shopId":{},"title":"卡","payValue":{},"actualValue":99999,"uses":{}}})",
                              shop, life.price, life.uses))
            .number();
    life.id = order(ann, voucher).text();
    life.is_paid = !is_at_counter && ask(ann, life.id, "pay").code() == "ok";
    return life;
  }

  void take_a_step(Life& life) {
    const auto choice = dice() % 12;
    const bool is_usable = life.visits < life.uses;
    if (choice < 7 && is_usable) {
      ASSERT_EQ(redeem(cashier, code_of(ann, life.id)).code(), "ok");
      ++life.visits;
      life.is_paid = true;
    } else if (choice < 10 && life.visits > 0) {
      ASSERT_EQ(correct(life.id, "undo-redeem").code(), "ok");
      if (--life.visits == 0 && is_at_counter) life.is_paid = false;
    } else if (choice >= 10 && life.is_paid) {
      const bool is_whole = choice == 11 || !is_usable;
      ASSERT_EQ(
          (is_whole ? correct(life.id, "refund", R"(,"withUses":true)") : ask(ann, life.id, "refund")).code(),
          "ok");
      if (is_at_counter) client.post("/admin/orders/" + life.id + "/refunded", owner.token);
      ASSERT_TRUE(becomes(life.id, "refunded"));
      life.is_refunded = true;
      if (is_whole) life.visits = 0;
    }
  }

  const bool is_at_counter = std::string_view(GetParam()) == "counter";
  std::minstd_rand dice{2031};  // NOLINT(cert-msc32-c, cert-msc51-cpp): a failure must be repeatable.
};

TEST_P(RandomLives, NoFenGoesAstray) {
  std::int64_t sold = 0;
  std::int64_t used = 0;
  std::int64_t refunded = 0;
  std::int64_t commission = 0;
  for (int round = 0; round < 24; ++round) {
    Life life = begin_life();
    for (int step = 0; step < 8 && !life.is_refunded; ++step) take_a_step(life);
    const std::int64_t its_use = life.price * life.visits / life.uses;
    sold += life.is_paid ? life.price : 0;
    used += its_use;
    refunded += life.is_refunded ? life.price - its_use : 0;
    commission += its_use * life.bps / 10'000;
    pass(5h);
  }
  for (const char* event : {"visit", "redeem", "undo", "refund", "reverse"})
    EXPECT_GT(count(fmt::format("order_change WHERE event = '{}'", event)), 0) << event;

  const Json figures = statement();
  EXPECT_EQ(figures.at("sold").at("amount"), sold);
  EXPECT_EQ(figures.at("redeemed").at("amount"), used);
  EXPECT_EQ(figures.at("refunded").at("amount"), refunded);
  EXPECT_EQ(figures.at("commission"), commission);
  EXPECT_EQ(figures.at("balance"), (is_at_counter ? 0 : used) - commission);
  EXPECT_THAT(faults_in_books(connect()), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(PaidBy, RandomLives, testing::Values("sandbox", "counter"),
                         [](const auto& tested) { return std::string(tested.param); });

}  // namespace
}  // namespace linli::test
