#include "trade/orders/expiry_notices.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

class ExpiryNotices : public TradeTest {
 protected:
  // For Ann, Bob and Cat.
  std::vector<std::int64_t> notices_after(Millis time) {
    pass(time);
    worker.loop.run(orders::expiry_notices::send_due(worker.runtime));
    return list_of(std::array{ann, bob, cat}, [&](const Person& buyer) {
      return count(fmt::format("notification WHERE kind = 'order_expiring' AND user_id = {}", buyer.id));
    });
  }
  using Counts = std::vector<std::int64_t>;
};

TEST_F(ExpiryNotices, ComeOnceForSeveralUnitsThreeDaysAheadAndAgainAfterAnExtension) {
  const std::int64_t voucher = new_voucher(R"(,"validDays":10)");
  const std::string anns = paid_order(ann, voucher);
  redeem(cashier, code_of(bob, paid_order(bob, voucher)));
  for (int i = 0; i < 3; ++i) paid_order(cat, voucher);
  EXPECT_EQ(notices_after(6 * 24h), (Counts{0, 0, 0}));
  EXPECT_EQ(notices_after(25h), (Counts{1, 0, 1}));

  const std::string extension = R"({"reason":"住院")" + time_member("useUntil", 4 * 24h) + "}";
  ASSERT_EQ(client.post("/admin/orders/" + anns + "/extend", admin(), extension).code(), "ok");
  EXPECT_EQ(notices_after(1h), (Counts{1, 0, 1}));
  EXPECT_EQ(notices_after(24h), (Counts{2, 0, 1}));
}

TEST_F(ExpiryNotices, ComeHalfwayThroughAShortLife) {
  paid_order(ann, new_voucher(R"(,"validDays":1)"));
  EXPECT_EQ(notices_after(11h), (Counts{0, 0, 0}));
  EXPECT_EQ(notices_after(2h), (Counts{1, 0, 0}));
}

}  // namespace
}  // namespace linli::test
