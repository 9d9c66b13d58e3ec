#include <fmt/ranges.h>

#include "support/books.hpp"
#include "support/open_writes.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

const OpenWrites notices{"POST /payment/notice", "POST /payment/notice/wechat"};

class Payments : public TradeTest {
 protected:
  static Call payment_of(const Person& buyer, const std::vector<std::string>& ids) {
    return {"POST", "/payment", buyer.token,
            fmt::format(R"({{"orderIds":["{}"]}})", fmt::join(ids, R"(",")"))};
  }
};

TEST_F(Payments, OneCoversACheckoutHoweverOftenItIsAskedForAndEachOrderIsRefundedAlone) {
  const std::int64_t voucher = new_voucher();
  const std::vector ids{order(ann, voucher).text(), order(ann, voucher).text(), order(ann, voucher).text()};
  EXPECT_EQ(client.call(payment_of(ann, {ids[0], order(bob, voucher).text()})).code(), "not_found");
  EXPECT_EQ(client.post("/payment", ann.token, R"({"orderIds":[]})").code(), "invalid_field");
  for (const Reply& reply : client.at_once(std::vector(6, payment_of(ann, ids))))
    EXPECT_EQ(reply.body, R"({"success":true})");
  EXPECT_EQ(count("payment"), 1);
  EXPECT_EQ(client.get("/payment/1", ann.token).data().at("amount"), 2400);
  EXPECT_EQ(client.get("/payment/1", bob.token).code(), "not_found");

  EXPECT_EQ(ask(ann, ids[1], "refund").code(), "ok");
  ASSERT_TRUE(becomes(ids[1], "refunded"));
  EXPECT_EQ(count("voucher_order WHERE status = 'paid'"), 2);
  EXPECT_THAT(faults_in_books(connect()), testing::IsEmpty());
}

TEST_F(Payments, ARefundThatNoProviderCanMakeWaitsOnTheListUntilItIsRecorded) {
  const std::string id = paid_order(ann, new_voucher());
  connect().execute("UPDATE payment SET provider = 'alipay'");
  ask(ann, id, "refund");
  ASSERT_TRUE(eventually([&] { return count("money_problem") == 1; }));
  const Json problem = client.get("/admin/money/problems", boss).data().at("rows").at(0);
  EXPECT_EQ(problem.at("kind"), "refund_refused");
  EXPECT_EQ(problem.at("orderId"), id.c_str());
  EXPECT_THAT(client.get("/metrics", boss).body,
              testing::HasSubstr(R"(linli_money_problems{kind="refund_refused"} 1)"));

  const Call resolve{"POST", "/admin/money/problems/1/resolve", boss, R"({"reason":"已转账"})"};
  for (const Reply& reply : client.at_once(std::vector(4, resolve))) EXPECT_EQ(reply.code(), "ok");
  EXPECT_EQ(client.post(resolve.target, boss, R"({"reason":"我也转了"})").code(), "already_resolved");
  EXPECT_EQ(status_of(id, ann.token), "refunded");
  EXPECT_EQ(count("ledger_entry WHERE kind = 'refunded' AND to_account = 'bank'"), 1);
  EXPECT_EQ(client.get("/admin/money/problems", boss).data().at("total"), 0);
  EXPECT_THAT(faults_in_books(connect()), testing::IsEmpty());
}

}  // namespace
}  // namespace linli::test
